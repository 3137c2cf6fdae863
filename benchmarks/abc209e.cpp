// A plain contest solution of AtCoder ABC209 E: number the ends with std::map, then work back from dead ends.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int count;
  std::cin >> count;
  std::map<std::string, int> numbers;
  auto number = [&](const std::string &end) { return numbers.try_emplace(end, numbers.size()).first->second; };
  std::vector<int> first(count), last(count);
  for (int index = 0; index < count; index++) {
    std::string word;
    std::cin >> word;
    first[index] = number(word.substr(0, 3));
    last[index] = number(word.substr(word.size() - 3));
  }
  enum Outcome { DRAW, MOVER_LOSES, MOVER_WINS };
  std::vector<Outcome> outcome(numbers.size(), DRAW);
  std::vector<int> moves(numbers.size());
  std::vector<std::vector<int>> before(numbers.size());
  for (int index = 0; index < count; index++) moves[first[index]]++, before[last[index]].push_back(first[index]);
  std::queue<int> settled;
  for (size_t end = 0; end < moves.size(); end++)
    if (!moves[end]) outcome[end] = MOVER_LOSES, settled.push(end);
  for (; !settled.empty(); settled.pop()) {
    bool is_lost = outcome[settled.front()] == MOVER_LOSES;
    for (int end : before[settled.front()])
      if (outcome[end] == DRAW && (is_lost || --moves[end] == 0))
        outcome[end] = is_lost ? MOVER_WINS : MOVER_LOSES, settled.push(end);
  }
  const char *names[] = {"Draw\n", "Takahashi\n", "Aoki\n"};
  for (int end : last) std::cout << names[outcome[end]];
}
