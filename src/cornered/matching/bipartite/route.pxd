cimport cython
from cornered.core.adjacency cimport FREE, Adjacency
from cornered.matching.greedy cimport count_pairs, is_scattered, match_by_swaps, match_greedily
from cornered.core.memory cimport new_bytes, new_ints
from cornered.matching.bipartite.nearby cimport NearSearch

# Each is explained where the .py file repeats it.
cdef enum:
    PATIENCE = 5
    SCATTERED_PATIENCE = 1
    FEWEST_PUSHED = 256
    MOST_PUSHED = 10
    BRIEF_PUSHES = 12

@cython.locals(mates=int[::1], roots=int[::1], search=NearSearch, done=Py_ssize_t, patience=int, targets=int, stop=int, stride=int)
cpdef object match_nearby(Adjacency graph, object mate, int rows)

cpdef match_far(Adjacency graph, object mate, int rows, object roots)

cpdef tuple match_rows(Adjacency graph, int rows)
