cimport cython
from cornered.core.memory cimport poll, scratch_ints
from cornered.solvers.search.learner cimport Learner
from cornered.solvers.search.pairing cimport Pairing
from cornered.solvers.search.retrograde cimport LOSES, WINS
from cornered.solvers.search.steps cimport KIND, PAIRING, PATTERN, RUNG

@cython.locals(steps=int[::1], own=int[::1], index=int, at=Py_ssize_t, move=int, offer=int, child=int, sound=bint)
cpdef bint replay(Learner learner, Pairing pairing, const int[::1] heads, const int[::1] moves) except -1
