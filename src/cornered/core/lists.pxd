cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport POLL_OFTEN, POLL_SELDOM, Index, new_bytes, new_ints, poll, scratch_ints, u8, u64

cdef void open_rows(int[::1] start, Py_ssize_t first) noexcept nogil
cdef int open_rows_for(const int[::1] keys, int[::1] start) except -1 nogil

@cython.locals(start=int[::1], heads=int[::1], tail=int, head=int, pair=Py_ssize_t)
cpdef Adjacency from_pairs(int size, const int[::1] ends, bint mirrored, u8[::1] loops)

@cython.locals(start=int[::1], members=int[::1], index=Py_ssize_t)
cpdef Adjacency grouped(int size, const int[::1] keys)

@cython.locals(wide=u64, falls=int, early=Index, late=Index)
cdef bint copy_rows(
    const Index[::1] pointers, const Index[::1] indices, int columns, int shift, int[::1] start, int[::1] heads
) noexcept nogil

@cython.locals(start=int[::1], heads=int[::1], sound=bint, rows=Py_ssize_t)
cpdef Adjacency from_rows(const Index[::1] pointers, const Index[::1] indices, int columns, bint two_sided)

@cython.locals(start=int[::1], heads=int[::1], kept=int, arc=int)
cpdef int remove_loops(Adjacency graph, u8[::1] loops) except -1

cdef int scatter_reversed(Adjacency graph, int tails, int first, int[::1] start, int[::1] heads) except -1 nogil

@cython.locals(start=int[::1], heads=int[::1])
cpdef int list_columns(Adjacency graph, int rows) except -1

@cython.locals(ends=int[::1], rising=bint, last=int, arc=Py_ssize_t)
cpdef object rising_pairs(Adjacency graph, int rows)

@cython.locals(start=int[::1], heads=int[::1])
cpdef Adjacency reversed_graph(Adjacency graph)

@cython.locals(cursor=int[::1], ordered=bint, reversible=bint)
cpdef bint is_reversible(Adjacency graph) except -1

@cython.locals(start=int[::1], heads=int[::1], kept=int, arcs=Py_ssize_t)
cpdef Adjacency induced(Adjacency graph, const int[::1] members, int[::1] local)

@cython.locals(ends=int[::1], seen=int[::1], count=Py_ssize_t, arcs=Py_ssize_t)
cpdef object list_pairs(
    Adjacency graph, const u8[::1] present, bint directed, const u8[::1] loops, bint repeats, const int[::1] more
)

@cython.locals(
    higher=int[::1], groups=Adjacency, unanswered=int[::1], is_reverse=u8[::1], kept=int[::1], count=Py_ssize_t,
    pair=Py_ssize_t,
)
cpdef object once_for_both_ends(int size, const int[::1] ends)

@cython.locals(loops=int[::1], kept=Py_ssize_t)
cpdef object loop_pairs(const int[::1] ends, Py_ssize_t count)

@cython.locals(beside=u8[::1])
cpdef object bordering(Adjacency graph, const u8[::1] flags)

@cython.locals(flags=u8[::1])
cpdef object occurring(const int[::1] values, Py_ssize_t size)

@cython.locals(index=Py_ssize_t)
cpdef relabel(int[::1] values, const int[::1] table)
