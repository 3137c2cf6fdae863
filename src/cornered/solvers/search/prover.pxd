cimport cython
from cornered.core.memory cimport i64, u8, u32, u64
from cornered.solvers.search.positions cimport MOVER_LOSES, MOVER_WINS, Positions
from cornered.game.verdicts cimport LOSING, UNKNOWN, WINNING
from cornered.solvers.search.transpositions cimport Transpositions

cdef enum:
    INFINITE = 0x3FFFFFFF

@cython.final
cdef class Prover:
    cdef Positions positions
    cdef public Transpositions table
    cdef u64[::1] keys
    cdef int[::1] proof, disproof, node, children, offer, proof_limit, disproof_limit
    cdef i64[::1] began
    cdef int depth, used, lane, fork
    cdef readonly i64 expanded
    cdef readonly bint overflowed

    cdef inline void _assess(self, int slot, int outcome) noexcept nogil

    @cython.locals(value=u64)
    cdef inline void _recall(self, int slot) noexcept nogil

    cdef inline void _descend(self, int slot, i64 proof_limit, i64 disproof_limit) noexcept nogil

    @cython.locals(value=u64)
    cdef inline void _ascend(self) noexcept nogil

    cdef inline int _expand_one(self) except -1 nogil

    @cython.locals(total=i64, best=int, second=i64, unsolved=int, least=i64, most=i64)
    cdef inline void _choose(self) noexcept nogil

    cpdef int begin(self, int place, int lane) except -1

    @cython.locals(stop=i64)
    cpdef int run(self, i64 steps) except -1

    cpdef int suspend(self) except -1
