// A plain best-first solver for the built-in games, as a yardstick for terrace's own.
// Reads a deal a line, as __init__.py writes it; prints its verdict, positions and seconds.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
#include <vector>

enum Base { DEALT, OFFERED, FIRST_MOVE };
enum Spaces { FROM_WASTE, AUTO_WASTE, AUTO_STOCK, AUTO_RESERVE, AUTO_STOCK_ONLY };
enum Place { RESERVE = 20, WASTE, FOUNDATION, DRAW, REDEAL };  // a tableau pile is its index
enum Verdict { WINNABLE, UNWINNABLE, UNKNOWN };
constexpr int NONE = -1;

// The deal in hand. A card is rank * 4 + suit, and bit 0 of the suit is its colour; games that go
// by colour alone drop bit 1. The talon is the waste and the stock together.
int decks, reserve_size, piles, base_rule, offered, foundations_in_suit, tableau_in_suit;
int reserve_builds, spaces, draw_size, redeals, strict_redeal;
int reserve[64], talon[208], talon_size, per_chain;

// A run: its top card, and one bit for the suit of each card under that.
struct Pile {
  uint32_t suits;
  uint8_t top, size;
};

struct State {
  uint64_t in_talon[4];
  Pile pile[12];
  std::array<uint8_t, 16> height;
  uint8_t reserve_left, turned, pass;
  int8_t base;
};

int level(const State& s, int card) { return ((card >> 2) - s.base + 13) % 13; }

// Foundations that can take the same cards form a chain; this is the first of the card's.
int chain_start(const State& s, int card) {
  return (foundations_in_suit ? card & 3 : (card ^ level(s, card)) & 1) * per_chain;
}

int foundation_for(const State& s, int card) {
  if (s.base == NONE) return 0;
  int first = chain_start(s, card), wanted = level(s, card);
  for (int i = first; i < first + per_chain; i++)
    if (s.height[i] == wanted) return i;
  return NONE;
}

void send_home(State& s, int card) {
  if (s.base == NONE) s.base = card >> 2;
  s.height[foundation_for(s, card)]++;
}

bool builds_on(int card, int host) {
  bool suits_fit = tableau_in_suit ? (card & 3) == (host & 3) : (card ^ host) & 1;
  return ((card >> 2) + 1) % 13 == host >> 2 && suits_fit;
}

void push(Pile& p, int card) {
  if (p.size && !tableau_in_suit) p.suits = p.suits << 1 | (p.top >> 1 & 1);
  p.top = card;
  p.size++;
}

int pop(Pile& p) {
  int card = p.top, rank = ((card >> 2) + 1) % 13;
  if (!--p.size) {
    p = {};
  } else if (tableau_in_suit) {
    p.top = rank << 2 | (card & 3);
  } else {
    p.top = rank << 2 | (p.suits & 1) << 1 | (~card & 1);
    p.suits >>= 1;
  }
  return card;
}

bool in_talon(const State& s, int i) { return s.in_talon[i >> 6] >> (i & 63) & 1; }

int waste_top(const State& s) {
  for (int i = s.turned - 1; i >= 0; i--)
    if (in_talon(s, i)) return i;
  return NONE;
}

int stock_top(const State& s) {
  for (int i = s.turned; i < talon_size; i++)
    if (in_talon(s, i)) return i;
  return NONE;
}

int take(State& s, int i) {
  s.in_talon[i >> 6] ^= 1ull << (i & 63);
  return talon[i];
}

void fill(State& s, bool opening) {
  for (int p = 0; p < piles; p++) {
    if (s.pile[p].size) continue;
    int i = NONE;
    if (opening || spaces == AUTO_STOCK_ONLY) {
      i = stock_top(s);
    } else if (spaces == AUTO_WASTE) {
      if ((i = waste_top(s)) == NONE) i = stock_top(s);
    } else if (spaces == AUTO_STOCK) {
      if ((i = stock_top(s)) == NONE) i = waste_top(s);
    } else if (spaces == AUTO_RESERVE && s.reserve_left) {
      push(s.pile[p], reserve[--s.reserve_left]);
    }
    if (i != NONE) push(s.pile[p], take(s, i));
  }
}

void play(State& s, int from, int to) {
  bool opening = s.base == NONE && base_rule == OFFERED;
  if (from == DRAW) {
    for (int drawn = 0, i; drawn < draw_size && (i = stock_top(s)) != NONE; drawn++)
      s.turned = i + 1;
  } else if (from == REDEAL) {
    s.turned = 0;
    s.pass++;
  } else {
    int card = from == RESERVE ? reserve[--s.reserve_left]
               : from == WASTE ? take(s, waste_top(s))
                               : pop(s.pile[from]);
    to == FOUNDATION ? send_home(s, card) : push(s.pile[to], card);
  }
  fill(s, opening);
  s.turned = waste_top(s) + 1;
}

// The reserve leaves in order, so each of its cards needs a foundation that has not passed it.
bool doomed(const State& s) {
  if (s.base == NONE || reserve_builds || spaces == AUTO_RESERVE) return false;
  auto height = s.height;
  for (int i = s.reserve_left - 1; i >= 0; i--) {
    int first = chain_start(s, reserve[i]), wanted = level(s, reserve[i]), best = NONE;
    for (int j = first; j < first + per_chain; j++)
      if (height[j] <= wanted && (best == NONE || height[j] > height[best])) best = j;
    if (best == NONE) return true;
    height[best] = wanted + 1;
  }
  return false;
}

// Calls `visit(from, to)` for each legal move, with one space for all.
template <class Visit>
void each_move(const State& s, Visit visit) {
  if (s.base == NONE && base_rule == OFFERED) {
    for (int p = 0; p < offered; p++) visit(p, FOUNDATION);
    return;
  }
  int waste = waste_top(s);
  if (stock_top(s) != NONE) {
    if (!(strict_redeal && s.pass == redeals && waste != NONE)) visit(DRAW, 0);
  } else if (waste != NONE && s.pass < redeals) {
    visit(REDEAL, 0);
  }
  auto moves_of = [&](int from, int card, bool may_build) {
    if (foundation_for(s, card) != NONE) visit(from, FOUNDATION);
    bool may_fill = (from == WASTE && spaces == FROM_WASTE) || spaces == AUTO_RESERVE;
    for (int p = 0; may_build && p < piles; p++) {
      if (p == from || !(s.pile[p].size ? builds_on(card, s.pile[p].top) : may_fill)) continue;
      visit(from, p);
      may_fill = may_fill && s.pile[p].size;
    }
  };
  for (int p = 0; p < piles; p++)
    if (s.pile[p].size) moves_of(p, s.pile[p].top, true);
  if (waste != NONE) moves_of(WASTE, talon[waste], true);
  if (s.reserve_left) moves_of(RESERVE, reserve[s.reserve_left - 1], reserve_builds);
}

uint64_t mix(uint64_t x) {
  x = (x ^ x >> 32) * 0x9E3779B97F4A7C15ull;
  x = (x ^ x >> 29) * 0xBF58476D1CE4E5B9ull;
  return x ^ x >> 32;
}

// Never 0, and the same whatever the order of the piles.
uint64_t hash(const State& s) {
  uint64_t h = 1;
  for (uint64_t word : s.in_talon) h = mix(h + word);
  h = mix(h + (s.reserve_left | s.turned << 8 | s.pass << 16 | uint64_t(s.base + 1) << 24));
  for (int p = 0; p < piles; p++)
    h += mix(uint64_t(s.pile[p].suits) << 16 | s.pile[p].top << 8 | s.pile[p].size | 1ull << 60);
  return h | 1;
}

int cards_home(const State& s) {
  int count = 0;
  for (int i = 0; i < decks * 4; i++) count += s.height[i];
  return count;
}

struct Weights {
  int home, reserve, talon, waste, space, wrapped_run;
};
constexpr Weights STYLES[] = {
    {2, 12, 4, 4, 6, 8}, {1, 20, 2, 8, 10, 10}, {4, 8, 6, 1, 8, 4}, {0, 6, 3, 10, 12, 20}};

int value(const State& s, const Weights& w) {
  int waste = 0, left = 0, empty = 0, wrapped = 0;
  for (int i = 0; i < 4; i++) {
    left += __builtin_popcountll(s.in_talon[i]);
    int turned = s.turned - 64 * i;
    if (turned > 0)
      waste += __builtin_popcountll(s.in_talon[i] & (turned >= 64 ? ~0ull : (1ull << turned) - 1));
  }
  for (int p = 0; p < piles; p++) {
    if (!s.pile[p].size)
      empty++;
    else if (s.base != NONE)
      wrapped += 12 - level(s, s.pile[p].top) < s.pile[p].size - 1;
  }
  return w.home * cards_home(s) - w.reserve * s.reserve_left - w.talon * left -
         w.waste * (waste + s.pass * (left + 5)) + w.space * empty - w.wrapped_run * wrapped;
}

std::vector<uint64_t> seen;
std::vector<State> states;
uint64_t visited;

bool is_new(uint64_t key) {
  size_t mask = seen.size() - 1, i = key >> 8 & mask;
  for (; seen[i]; i = (i + 1) & mask)
    if (seen[i] == key) return false;
  seen[i] = key;
  return true;
}

Verdict search(const State& root, size_t budget, const Weights& weights) {
  size_t slots = 1024;
  while (slots < budget * 2 + 512) slots *= 2;
  seen.assign(slots, 0);
  states.assign(1, root);
  is_new(hash(root));
  std::priority_queue<std::pair<int, int>> open;
  for (open.push({0, 0}); !open.empty();) {
    if (states.size() > budget) return UNKNOWN;
    const State s = states[open.top().second];
    open.pop();
    if (cards_home(s) == decks * 52) return WINNABLE;
    each_move(s, [&](int from, int to) {
      State next = s;
      play(next, from, to);
      if ((to == FOUNDATION && doomed(next)) || !is_new(hash(next))) return;
      visited++;
      open.push({value(next, weights), int(states.size())});
      states.push_back(next);
    });
  }
  return UNWINNABLE;
}

// Tries each style on growing budgets, then the first on the whole.
Verdict solve(const State& root, size_t budget) {
  if (doomed(root)) return UNWINNABLE;
  for (size_t part = 4000; part < budget; part *= 5)
    for (const Weights& weights : STYLES)
      if (Verdict verdict = search(root, part, weights); verdict != UNKNOWN) return verdict;
  return search(root, budget, STYLES[0]);
}

State read_deal(std::istream& in) {
  in >> decks >> reserve_size >> piles >> base_rule >> offered >> foundations_in_suit >>
      tableau_in_suit >> reserve_builds >> spaces >> draw_size >> redeals >> strict_redeal;
  per_chain = foundations_in_suit ? decks : decks * 2;
  auto card = [&] {
    int card;
    in >> card;
    return foundations_in_suit || tableau_in_suit ? card : card & ~2;
  };
  State s{};
  s.base = NONE;
  s.reserve_left = reserve_size;
  for (int i = 0; i < reserve_size; i++) reserve[i] = card();
  int dealt = base_rule == OFFERED ? offered : piles;
  for (int p = 0; p < dealt; p++) push(s.pile[p], card());
  if (base_rule == DEALT) send_home(s, card());
  talon_size = decks * 52 - reserve_size - dealt - (base_rule == DEALT);
  for (int i = 0; i < talon_size; i++) {
    talon[i] = card();
    s.in_talon[i >> 6] |= 1ull << (i & 63);
  }
  return s;
}

int main() {
  constexpr size_t BUDGET = 500000;  // with the smaller tries before it, about a million in all
  const char* names[] = {"winnable", "unwinnable", "unknown"};
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream in(line);
    State root = read_deal(in);
    visited = 0;
    auto start = std::chrono::steady_clock::now();
    Verdict verdict = solve(root, BUDGET);
    std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::cout << names[verdict] << ' ' << visited << ' ' << seconds.count() << std::endl;
  }
}
