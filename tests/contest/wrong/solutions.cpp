// Small solutions of the contest problems. Run as `solutions PROBLEM MISTAKE`; with "none" they are right,
// except on graphs with odd cycles, for which they know no right method.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using std::vector;

static std::string mistake;
static bool makes(const char *name) { return mistake == name; }
static long long number() { long long value; return scanf("%lld", &value) == 1 ? value : 0; }
static std::string word() { char text[128]; return scanf("%127s", text) == 1 ? text : ""; }

struct Graph {
  vector<vector<int>> next;
  vector<int> mate;
  vector<char> open, seen, spare;
  explicit Graph(int size) : next(size), mate(size, -1), open(size, 1), spare(size) {}
  void join(int a, int b) { if (open[a] && open[b]) next[a].push_back(b), next[b].push_back(a); }
  bool augment(int a) {
    seen[a] = 1;
    for (int b : next[a]) {
      if (seen[b]) continue;
      seen[b] = 1;
      if (mate[b] < 0 || (!makes("greedy") && augment(mate[b]))) return mate[a] = b, mate[b] = a, true;
    }
    return false;
  }
  void spread(int a, int depth) {
    spare[a] = 1;
    if (makes("unmatched-only") || (makes("one-step") && depth)) return;
    for (int b : next[a]) if (mate[b] >= 0 && !spare[mate[b]]) spread(mate[b], depth + 1);
  }
  void solve() {
    for (size_t a = 0; a < next.size(); a++) if (mate[a] < 0) seen.assign(next.size(), 0), augment(a);
    for (size_t a = 0; a < next.size(); a++) if (open[a] && mate[a] < 0) spread(a, 0);
  }
};

static Graph maze(const std::string &cells, int width, bool diagonal) {
  int size = cells.size();
  Graph graph(size);
  for (int a = 0; a < size; a++) graph.open[a] = cells[a] != '#';
  for (int a = 0; a < size; a++) {
    if (a + 1 < size && ((a + 1) % width || makes("rows-run-together"))) graph.join(a, a + 1);
    if (a + width >= size) continue;
    graph.join(a, a + width);
    if (diagonal && a % width) graph.join(a, a + width - 1);
    if (diagonal && (a + 1) % width) graph.join(a, a + width + 1);
  }
  graph.solve();
  return graph;
}

static std::string grid(int &width) {
  std::string cells;
  int height = number();
  for (width = number(); height--;) cells += word();
  return cells;
}

static bool mover_wins(const vector<long long> &counters, int reach, int l, int r) {
  if (l == r && makes("no-single-place")) return false;
  int chain = r + reach + 1;
  for (int place = r; place >= l; place--)
    if (counters[place] % 2 && chain - place > reach - makes("short-reach")) chain = place;
  return chain != l;
}

static vector<long long> row(int length) {
  vector<long long> counters(length + 1);
  for (int place = 1; place <= length; place++) counters[place] = number();
  return counters;
}

static void p5652() {
  int n = number(), m = number(), q = number(), drawn = number();
  auto counters = row(n);
  long long a = 0, b = 0, c = 0, p = 1, sum = 0;
  if (drawn) a = number(), b = number(), c = number(), p = number();
  auto end = [&]() -> int { return drawn ? (a = (a * b + c) % p) % n + 1 : number(); };
  for (long long i = 1; i <= q; i++) {
    int l = end(), r = end();
    if (l > r && !makes("no-swap")) std::swap(l, r);
    if (makes("max-for-min")) r = std::min(n, std::max(l + m, r));
    sum += i * i * mover_wins(counters, m, l, r);
    if (!makes("no-modulus")) sum %= 1LL << 32;
  }
  printf("%lld\n", sum);
}

static void cf1076g() {
  int n = number(), m = number(), q = number();
  auto counters = row(n);
  while (q--) {
    int kind = number(), l = number(), r = number();
    if (kind == 2) { puts(mover_wins(counters, m, l, r) ? "1" : "2"); continue; }
    long long d = number();
    for (int place = l; place <= r; place++) counters[place] += makes("always-flip") ? 1 : d;
  }
}

static void p4055() {
  int width;
  std::string cells = grid(width);
  auto spare = maze(cells, width, false).spare;
  puts(std::count(spare.begin(), spare.end(), 1) ? "WIN" : "LOSE");
  for (int a = 0; a < (int)spare.size(); a++) if (spare[a]) printf("%d %d\n", a / width + 1, a % width + 1);
}

static void king() {
  for (int cases = number(), at = 1, width; at <= cases; at++) {
    std::string cells = grid(width);
    printf("Case #%d: %c\n", at, maze(cells, width, true).spare[cells.find('K')] ? 'B' : 'A');
  }
}

static void p1971() {
  int width;
  std::string cells = grid(width);
  int gap = cells.find('.');
  auto colour = [&](int a) { return (a / width + a % width) % 2; };
  for (int a = 0; a < (int)cells.size(); a++) cells[a] = (cells[a] != 'O') == (colour(a) == colour(gap)) ? '.' : '#';
  vector<int> wins, thrown;
  for (int moves = 2 * number(); moves--;) {
    wins.push_back(!maze(cells, width, false).spare[gap]);
    if (!makes("revisits")) cells[gap] = '#';
    gap = (number() - 1) * width, gap += number() - 1;
  }
  for (size_t ply = 0; ply < wins.size(); ply += 2) if (wins[ply] && wins[ply + 1]) thrown.push_back(ply / 2 + 1);
  printf("%zu\n", thrown.size());
  for (int turn : thrown) printf("%d\n", turn);
}

static void combination_lock() {
  for (int cases = number(); cases--;) {
    int size = 1;
    for (int rings = number(); rings--;) size *= 10;
    int banned = number(), start = number();
    Graph graph(size);
    while (banned--) graph.open[number()] = 0;
    for (int code = 0; code < size; code++)
      for (int weight = 1; weight < size; weight *= 10)
        if (code / weight % 10 < 9) graph.join(code, code + weight);
        else if (!makes("no-wrap")) graph.join(code, code - 9 * weight);
    graph.solve();
    puts(graph.spare[start] ? "Bob" : "Alice");
  }
}

static Graph edges(int size, int tail_shift, int head_shift) {
  Graph graph(size);
  for (int count = number(); count--;) { int a = number(), b = number(); graph.join(a + tail_shift, b + head_shift); }
  graph.solve();
  return graph;
}

static void p4617() {
  int peaks = number();
  auto spare = edges(2 * peaks, -1, peaks - 1).spare;
  for (int peak = 0; peak < peaks; peak++) puts(spare[peak] ? "Mirko" : "Slavko");
}

static void matching(bool bipartite) {
  int shift = bipartite ? number() : 0, size = shift + number();
  auto mate = edges(size, 0, shift).mate;
  printf("%d\n", int(size - std::count(mate.begin(), mate.end(), -1)) / 2);
  for (int a = size - 1; a >= 0; a--) if (mate[a] > a) printf("%d %d\n", a, mate[a] - shift);
}

int main(int, char **arguments) {
  std::string problem = arguments[1];
  mistake = arguments[2];
  if (problem == "p5652") p5652();
  else if (problem == "cf1076g") cf1076g();
  else if (problem == "p4055") p4055();
  else if (problem == "king") king();
  else if (problem == "p1971") p1971();
  else if (problem == "p4617") p4617();
  else if (problem == "combination-lock") combination_lock();
  else matching(problem == "bipartite-matching");
}
