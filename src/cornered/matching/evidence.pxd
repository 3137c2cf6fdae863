cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport new_ints, poll, scratch_ints, u8

@cython.locals(path=int[::1], place=int, length=int)
cpdef object alternating_path(const int[::1] before, const int[::1] after, int start)

@cython.locals(group=int[::1], stack=int[::1], count=int, steps=int, root=int, height=int, place=int, row=int, arc=int, other=int)
cpdef object connected_groups(Adjacency graph, const u8[::1] flags)
