"""What the commands that check, replay, export and survey games print."""
