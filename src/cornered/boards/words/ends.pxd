cimport cython
from cornered.core.memory cimport new_ints, scratch_ints

@cython.locals(numbers=int[::1], table=int[::1], index=Py_ssize_t, text=str, code=int)
cpdef tuple numbered_ends(list texts, object letters, object is_end)
