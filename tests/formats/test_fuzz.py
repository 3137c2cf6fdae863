"""Whatever the bytes, a reader gives a board that can be saved and read again, or an InputError."""

import gzip
import json
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cornered import Graph, InputError, Maze, Row, WordChain
from cornered.core.limits import LOWERED, MAX_PLACES
from cornered.formats import dumps, parse, parse_game
from cornered.formats.catalogue import FORMATS
from cornered.formats.counter_file import with_counters
from cornered.formats.row_queries import read_queries

pytestmark = [pytest.mark.kernels, pytest.mark.filterwarnings("ignore::UserWarning")]


def picture(kind):
    stream = BytesIO()
    Image.linear_gradient("L").resize((3, 3)).save(stream, kind)
    return stream.getvalue()


GAMES = [
    dumps(board.position())
    for board in (Maze([".#"], counters=2), Graph([("a", (1, 2))]), Row([1, 2]), WordChain(["ab"], tuple))
]
SEEDS = {
    "image": [picture(kind) for kind in ("PNG", "GIF", "BMP", "PPM", "JPEG")],
    "json": GAMES,
    "graphml": [
        b'<?xml version="1.0"?><graphml><graph><node id="a"/><edge source="a" target="b"/></graph></graphml>'
    ],
    "mtx": [
        b"%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 1.5\n3 1 2\n",
        b"%%MatrixMarket matrix array integer skew-symmetric\n3 3\n1\n2\n3\n",
        b"%%MatrixMarket matrix array real symmetric\n2 2\n1\n2\n3\n",
    ],
    "map": [b"type octile\nheight 2\nwidth 2\nmap\n.@\n..\n"],
    "dimacs": [b"c x\np edge 3 2\ne 1 2\ne 2 3\n"],
    "gml": [b'graph [ node [ id 1 label "a" ] node [ id 2 label "b" ] edge [ source 1 target 2 ] ]'],
    "graph6": [b">>graph6<<Ch\n", b"&DI?AO?\n"],
    "sparse6": [b">>sparse6<<:Fa@x^\n"],
    "matrix": [b",a,b,c\na,0,1,0\nb,1,0,1\nc,0,1,0\n", b"0 1\n1 0\n", b"who,x,y\nann,1,\nbob,x,1\n"],
    "neighbours": [b"1: 2 3\n2: 1\n3: 1\n", b"a b\nb a\n", b'a: [b, "c d"]\n'],
    "adjlist": [b"#\n# GMT \nGO:1 b # note\nb GO:1\n", b"a b\tc\n", b"a,b\nb,a\n"],
    "choices": [
        b'Name,Shifts\nAnn,"a, b"\nBob,a;\n',
        b"Timestamp,Name,Choice 1,Choice 2\n9,Ann,a,b\n9,Bob,a,\n",
    ],
    "hunspell": [b"2\napple/SM\tpo:noun\nand\\/or\n"],
    "metis": [b"3 2\n2\n1 3\n2\n", b"2 1 11 1\n5 2 1\n%\n5 1 1\n"],
    "maze": [b"title\n2 2\n. #\n. .\n"],
    "edges": [
        b'"u" "v"\n"1" 5 1e+05\n',
        b'a,b,"x\ny"\nb,c,{}\n',
        b",0,1\n0,a,#b\n",
        b"1|2|{'a': 1}\n",
        b'from,to,w\n"a",b,1\nb,c,2\n',
        b"% sym dynamic\n1 2 +1 5\n2 3 +1 6\n2 1 -1 7\n",
        b"# directed\n1 2\n2 3\n",
        gzip.compress(b"1 2\n", mtime=0),
    ],
    "counted": [b"3 2\n1 2\n2 3\n"],
    "words": [
        b"Norway\nYemen\n",
        b"1. Oman\n2. Togo\n",
        b"a, b, c\n",
        b'["ab",\n "b\\u0061"]',
        b",word\n0,ab\n",
        b"word\treading\nab\tcd\n",
    ],
    "row": [b"reach 2\n1 2 3\nqueries\n1 2\n", b"2 1 1 0\n1 2\n1 2\n"],
}
PIECES = st.sampled_from(
    [*(bytes([byte]) for byte in b' \t\n\r,;|:"#%{}[]-./019ea\xff\xa0\v'), b"9" * 19, b"9" * 5000]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(".#a", max_size=2),
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(st.sampled_from(["first", "count"]), parts),
    max_leaves=5,
)


@st.composite
def damaged(draw, seeds):
    data = draw(st.sampled_from(seeds))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.sampled_from(range(len(data) + 1)))
        data = (
            data[:at]
            + draw(PIECES | st.binary(max_size=2))
            + data[at + draw(st.sampled_from([0, 0, 1, 3, 999])) :]
        )
    return data


def check(read):
    LOWERED.limits = {MAX_PLACES: 10**5}
    try:
        board = read()
    except InputError as error:
        assert error.source == "file"
        assert "\n" not in str(error)
    else:
        assert parse(dumps(board), "copy").places() == board.places()
    finally:
        LOWERED.limits = None


@pytest.mark.parametrize("format", FORMATS)
@given(st.data())
def test_damaged_files(format, data):
    content = data.draw(damaged(SEEDS[format]))
    check(lambda: parse(content, "file", format))
    check(lambda: parse(content, "file"))


@given(
    st.lists(PIECES, max_size=20).map(b"".join),
    st.sampled_from([None, "edges", "row", "maze", "metis", "matrix", "words", "neighbours"]),
)
def test_noise(content, format):
    check(lambda: parse(content, "file", format))


@pytest.mark.parametrize("piece", [" {'", "東", " ", '"', ",", "a ", "1"])
@pytest.mark.parametrize("format", [None, "words"])
def test_a_very_long_line(piece, format):
    check(lambda: parse(f"# {piece * 20_000}\n{piece * 20_000}\na\n".encode(), "file", format))


@given(st.sampled_from(GAMES), st.data())
def test_any_value_in_any_field(game, data):
    fields = json.loads(game)
    part = data.draw(st.sampled_from([fields, fields["board"]]))
    part[data.draw(st.sampled_from([*part, "counters"]))] = data.draw(VALUES)
    check(lambda: parse_game(json.dumps(fields).encode(), "file").board)


@given(damaged([b"name,counter\na,2\nb,3\n", b"2 2\n1 2\n3 4\n"]))
def test_counter_files(content):
    for board in (Graph([("a", "b")]), Maze(["..", ".."])):
        check(lambda board=board: with_counters(board, content, "file"))


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (b"|\n", None, "there is no counter here"),
        (b"a 2\n; ;\n", 2, "';' is not a vertex"),
        (b"a 2\n; ;\nb 3\n", 2, "';' is not a vertex"),
    ],
)
def test_counter_files_with_a_line_of_bare_separators(content, line, cause):
    with pytest.raises(InputError, match=cause) as raised:
        with_counters(Graph([("a", "b")]), content, "file")
    assert raised.value.line == line


@given(damaged([b"l,r\n1,2\n2,3\n"]))
def test_query_files(content):
    try:
        queries = read_queries(content, 3)
    except InputError as error:
        assert error.line
    else:
        assert all(1 <= left <= right <= 3 for left, right in queries)
