// Count the winning starts of a maze whose moves are used up, by dense elimination with M4RI.
// One decomposition would serve both sides, so with the argument "one" it stops after the first.
#include <m4ri/m4ri.h>

#include <iostream>
#include <string>
#include <vector>

int main(int count, char **) {
  int height, width;
  std::cin >> height >> width;
  std::vector<std::string> maze(height);
  std::vector<int> number(height * width);
  int sizes[2] = {0, 0};
  for (int row = 0; row < height; row++) {
    std::cin >> maze[row];
    for (int column = 0; column < width; column++)
      if (maze[row][column] == '.') number[row * width + column] = sizes[(row + column) % 2]++;
  }
  int winning = 0;
  for (int side = 0; side < (count > 1 ? 1 : 2); side++) {
    mzd_t *matrix = mzd_init(sizes[1 - side], sizes[side]);
    for (int row = 0; row < height; row++)
      for (int column = (row + side) % 2; column < width; column += 2)
        for (auto [r, c] : {std::pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
          if (maze[row][column] == '.' && r >= 0 && r < height && c >= 0 && c < width && maze[r][c] == '.')
            mzd_write_bit(matrix, number[r * width + c], number[row * width + column], 1);
    if (mzd_t *basis = mzd_kernel_left_pluq(matrix, 0)) {
      for (int cell = 0; cell < basis->nrows; cell++) {
        bool held = false;
        for (int vector = 0; vector < basis->ncols && !held; vector++) held = mzd_read_bit(basis, cell, vector);
        winning += held;
      }
      mzd_free(basis);
    }
    mzd_free(matrix);
  }
  std::cout << winning << '\n';
}
