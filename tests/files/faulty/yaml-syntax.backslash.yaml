deal: "deals\club.yaml"
