cimport cython
from cornered.core.memory cimport i64, new_longs
from cornered.solvers.row.parity_tree cimport ParityTree

cdef enum:
    LEAF = 32

@cython.final
cdef class CounterTree:
    cdef i64 leaves, value, least, most
    cdef i64[::1] rises, total, low, high
    cdef readonly object rise_array

    cdef void _fill(self, const i64[::1] counters) noexcept
    cdef inline void _begin(self, i64 value) noexcept
    cdef inline void _pass(self, i64 total, i64 low, i64 high) noexcept
    cdef void _refresh(self, i64 node) noexcept

    @cython.locals(node=i64, span=i64)
    cdef void _walk(self, i64 place, i64 stop, bint by_nodes) noexcept

    cpdef tuple extremes(self, i64 start, i64 stop)
    cpdef void add(self, i64 start, i64 stop, i64 amount, ParityTree parities) noexcept
