cimport cython
from cornered.core.adjacency cimport Adjacency
from cornered.core.memory cimport POLL_USUALLY, i64, new_bytes, poll, scratch_ints, scratch_longs, u8
from cornered.matching.counted.hubs cimport HUB, TURN, HubTurns
from cornered.matching.counted.links cimport Links
from cornered.matching.counted.uses cimport Uses

# Each is explained where the .py file repeats it.
cdef enum:
    TURN_GAP = 64
    LONG = 1 << 12
    FIRST_SHARE = 16
    PATIENCE_FLOOR = 1 << 10

cdef enum:
    EVEN = 1
    ODD = 2
    BOTH = 3
    SHORT = 64
    GOING = 0
    FOUND = 1

cdef enum:
    STATE, PARENT, ARC, BASE, FIELDS

cdef enum:
    NEAR, FAR, TAIL, BRIDGE

@cython.final
cdef class WalkSearch:
    cdef Uses uses
    cdef HubTurns hubs
    cdef const int[::1] start, heads, edges
    cdef i64[::1] times, slack, before
    cdef int[::1] label, records, bridges, queue, pending, walk
    cdef Py_ssize_t listed, spacing, count, tail, length, gather_below
    cdef readonly i64 work
    cdef i64 polled, narrow
    cdef bint plain, probing, gather_at_hubs

    cdef void _hide_absent(self, const u8[::1] present) noexcept
    cdef inline Py_ssize_t _state(self, Py_ssize_t node) noexcept nogil
    cdef inline Py_ssize_t _node(self, Py_ssize_t label, int odd) noexcept nogil
    cdef inline Py_ssize_t _edge(self, Py_ssize_t place, Py_ssize_t arc) noexcept nogil
    cdef inline bint _is_hub(self, Py_ssize_t place) noexcept nogil
    cdef inline bint _gathers(self, Py_ssize_t place) noexcept nogil
    cdef inline void _enqueue(self, Py_ssize_t node) noexcept nogil
    cdef inline Py_ssize_t _reach(self, Py_ssize_t state, Py_ssize_t parent, Py_ssize_t arc) noexcept nogil
    cdef inline Py_ssize_t _find(self, Py_ssize_t record) noexcept nogil
    cdef inline i64 _stem(self, Py_ssize_t record) noexcept nogil

    cdef inline int _double(
        self, Py_ssize_t record, Py_ssize_t near, Py_ssize_t far, Py_ssize_t tail, Py_ssize_t arc
    ) noexcept nogil

    @cython.locals(one=Py_ssize_t, other=Py_ssize_t)
    cdef int _shrink(self, Py_ssize_t node, Py_ssize_t facing, Py_ssize_t arc) noexcept nogil

    cdef inline void _list_edge(self, Py_ssize_t tail, Py_ssize_t arc) noexcept nogil

    @cython.locals(stop=Py_ssize_t, top=Py_ssize_t)
    cdef void _trace(self, Py_ssize_t node) noexcept nogil

    @cython.locals(amount=i64, is_gain=bint, whole=bint, lost=i64)
    cdef int _augment(self, Py_ssize_t node) noexcept nogil

    @cython.locals(label=int, is_end=bint, kind=int, other=Py_ssize_t, arc=Py_ssize_t)
    cdef inline int _scan(
        self, Py_ssize_t node, Py_ssize_t shift, int odd, Py_ssize_t first, Py_ssize_t stop
    ) noexcept nogil

    cdef inline bint _meet_hub(self, Py_ssize_t state, bint is_long) noexcept nogil

    @cython.locals(
        head=Py_ssize_t, first=Py_ssize_t, stop=Py_ssize_t, node=Py_ssize_t, row=Py_ssize_t, outcome=int,
        next_turn=Py_ssize_t, state=Py_ssize_t, has_turns=bint,
    )
    cdef int _search(self, Py_ssize_t root) except -1 nogil

    cdef inline void _unlabel(self) noexcept nogil

    cdef int _carry(self, Py_ssize_t root) except -1 nogil

    cpdef bint augment_from(self, int root) except -1

    cpdef bint can_spare(self, int place) except -1

    @cython.locals(wasted=i64, before=i64, had=i64, place=Py_ssize_t)
    cpdef bint settle(self, i64 patience, bint to_earlier=*, bint to_hubs=*) except -1

    @cython.locals(flags=u8[::1])
    cpdef object unsettled(self)

    @cython.locals(flags=u8[::1])
    cpdef object spare(self)
