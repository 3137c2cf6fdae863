cimport cython
from cornered.core.memory cimport copied, i64, new_bytes, new_ints, poll, scratch_ints, u8
from cornered.matching.counted.links cimport Links, paired_links
from cornered.matching.counted.uses cimport Uses

cdef int take_slack(const int[::1] ends, const u8[::1] used, i64[::1] slack) except -1

@cython.locals(
    cursor=int[::1], depth=int[::1], path=int[::1], steps=int[::1], place=int, length=int, walked=i64
)
cdef int flip_paths(Uses best, int rows, i64[::1] slack, u8[::1] used) except -1
