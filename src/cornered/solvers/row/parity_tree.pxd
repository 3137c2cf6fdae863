cimport cython
from cornered.core.memory cimport i64, new_bytes, new_ints, new_longs, new_words, poll, u64, u8

cdef enum:
    SKIP_BITS = 28
    LEVELS = 32
    STATES_FOR_A_LEAF = 16
    POLL_SHIFT = 20
    ADD = 1
    ASK = 2

cdef u64 DE_BRUIJN

@cython.final
cdef class ParityTree:
    cdef readonly i64 length, reach
    cdef i64 leaves, work, inverted
    cdef u64[::1] bits, flips, memory
    cdef i64[::1] states, memory_start, waiting
    cdef int[::1] cover
    cdef u8[::1] position

    @cython.locals(odd=u64)
    cdef void _fill(self, const i64[::1] counters) noexcept

    @cython.locals(ones=u64)
    cdef inline void _flip_from(self, i64 at) noexcept nogil

    cpdef void flip(self, i64 start, i64 stop) noexcept nogil

    @cython.locals(odd=u64, chosen=u64, count=i64, shift=int)
    cdef inline i64 _scan(self, i64 leaf, i64 first, i64 stop, i64 skip) noexcept nogil

    @cython.locals(node=i64, slot=i64)
    cdef inline i64 _cross(self, i64 top, i64 level, i64 skip) noexcept nogil

    cdef inline void _remember(self, i64 slot, i64 node, i64 skip) noexcept nogil

    @cython.locals(low=i64, high=i64, front=i64, back=i64, level=i64, at=i64)
    cdef inline i64 _cross_leaves(self, i64 first, i64 stop, i64 skip) noexcept nogil

    @cython.locals(first=i64, last=i64, node=i64, before=i64, skip=i64)
    cpdef bint mover_wins(self, i64 start, i64 stop) noexcept nogil

    @cython.locals(answers=u8[::1], at=Py_ssize_t, done=i64, asked=Py_ssize_t)
    cpdef tuple run(self, const i64[::1] script, i64 first, i64 count)
