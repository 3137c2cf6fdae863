// LEMON and SuiteSparse BTF behind a C interface, so that one process can time them beside cornered.
#include <lemon/matching.h>
#include <lemon/smart_graph.h>
#include <suitesparse/btf.h>

#include <cstdlib>

extern "C" {

lemon::SmartGraph* lemon_graph(int vertices, long edges, const int* ends) {
  auto* graph = new lemon::SmartGraph;
  for (int vertex = 0; vertex < vertices; vertex++) graph->addNode();
  for (long edge = 0; edge < edges; edge++)
    graph->addEdge(graph->nodeFromId(ends[2 * edge]), graph->nodeFromId(ends[2 * edge + 1]));
  return graph;
}

void lemon_free(lemon::SmartGraph* graph) { delete graph; }

int lemon_matching(const lemon::SmartGraph* graph) {
  lemon::MaxMatching<lemon::SmartGraph> matching(*graph);
  matching.run();
  return matching.matchingSize();
}

// A CSR matrix is the CSC form of its transpose, which has the same matching.
int btf_matching(int rows, int columns, int* pointers, int* indices) {
  int* memory = static_cast<int*>(std::malloc(sizeof(int) * (columns + 5L * rows)));
  double work;
  int size = btf_maxtrans(columns, rows, pointers, indices, 0, &work, memory, memory + columns);
  std::free(memory);
  return size;
}
}
