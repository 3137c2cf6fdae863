import json
import os
import re
from array import array

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cornered import InputError
from cornered.core.streams import documents, files, scanner
from cornered.core.streams.files import write_file
from cornered.core.streams.printing import json_array, number_table
from cornered.core.streams.scanner import LARGEST, Scanner

pytestmark = pytest.mark.kernels
numbers = st.integers(0, 63).flatmap(lambda bits: st.integers(0, 2**bits - 1))
spellings = st.tuples(st.sampled_from([0, 0, 0, 1, 9, 300]), numbers).map(
    lambda n: b"0" * n[0] + b"%d" % n[1]
)
gaps = st.sampled_from([b" ", b" ", b"\n", b"\r\n", b", ", b"\t", b" " * 300])


@given(st.lists(st.tuples(spellings, gaps), min_size=1, max_size=30), st.integers(1, 40), st.booleans())
def test_numbers_of_every_length_at_every_offset(words, repeats, in_pieces):
    text = (b"".join(word + gap for word, gap in words) * repeats).rstrip(b" ")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanner, "PIECE", 500 if in_pieces else scanner.PIECE)
        assert Scanner(text).numbers.tolist() == [int(word) for word, _ in words] * repeats


@given(st.integers(0, 200), st.integers(LARGEST + 1, 10**40) | st.sampled_from(["-1", "1.5", "x", "\0", "é"]))
@example(100, LARGEST + 1)
@example(100, 2**64)
def test_a_bad_number_is_found_on_its_line(before, word):
    with pytest.raises(InputError) as raised:
        Scanner(b"12 345\n" * before + f"{LARGEST} {word}\n".encode() + b"6 7\n" * 200)
    assert raised.value.line == before + 1


@given(st.binary())
def test_any_bytes_are_read_rightly_or_refused(data):
    words = data.removeprefix(b"\xef\xbb\xbf").replace(b",", b" ").split()
    if all(word.isdigit() and int(word) <= LARGEST for word in words):
        assert Scanner(data).numbers.tolist() == list(map(int, words))
    else:
        with pytest.raises(InputError):
            Scanner(data)


@given(st.lists(st.tuples(numbers, numbers)))
def test_numbers_are_written_as_python_writes_them(pairs):
    flat = memoryview(array("q", sum(pairs, ())))
    assert b"".join(number_table(flat, b" ", b"\n")) == b"".join(b"%d %d\n" % pair for pair in pairs)
    assert b"".join(json_array(flat, 1)).decode() == json.dumps(pairs)


@given(
    st.lists(numbers | st.sampled_from([-1, 2**63, [], [1]]), min_size=1, max_size=4),
    st.integers(0, 3),
    st.sampled_from([None, 1]),
    st.booleans(),
)
def test_long_json_arrays_read_as_json_reads_them(items, depth, indent, is_last):
    for _ in range(depth):
        items = [[item, items[0]] for item in items]
    fields = {"label": '"bulk": [1]', "bulk": items * 1500} | ({} if is_last else {"after": [1, 2]})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(documents, "STRETCH", re.compile(documents.STRETCH.pattern.replace(b"1000000", b"999")))
        parsed = documents.parse_json(json.dumps(fields, indent=indent).encode(), "bulk")
    is_regular = depth < 3 and not re.search(r"-|\[\]|\[1\]|9223372036854775808", str([0, *items]))
    assert hasattr(parsed["bulk"], "shape") or not is_regular
    assert json.loads(json.dumps(parsed, default=lambda array: array.tolist())) == fields


def test_a_long_file_is_read_in_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_AT_ONCE", 100)
    monkeypatch.setattr(files, "BLOCK", 7)
    (tmp_path / "long").write_bytes(bytes(range(256)))
    assert files.read_file(tmp_path / "long") == bytes(range(256))


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    def pieces():
        yield b"new"
        raise KeyboardInterrupt

    (tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_file(tmp_path / "out", pieces())
    assert (os.listdir(tmp_path), (tmp_path / "out").read_text()) == (["out"], "old")
