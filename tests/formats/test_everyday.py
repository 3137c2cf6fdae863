"""Files as people keep them are read without a question, unless they could mean two boards."""

import json

import pytest

from cornered import InputError
from cornered.cli import describe
from cornered.formats import parse
from cornered.formats.counter_file import with_counters
from cornered.formats.row_queries import load_queries

pytestmark = pytest.mark.kernels


def read(text, **options):
    return parse(text.encode(), "file.txt", **options)


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("worker,shift\nann,day\nbob,day\n", "ann-day bob-day"),
        ("worker,shift,Remarks\nann,day,new\nbob,day,\n", "ann-day bob-day"),
        ("worker,shift\nworker1,shift1\nworker2,shift1\n", "worker1-shift1 worker2-shift1"),
        ("from,to\nnode1,node2\nnode2,node3\n", "node1-node2 node2-node3"),
        ("u,v,w\n1,2,5\n2,3,4\n3,1,7\n", "1-2 2-3 1-3"),
        ("sender,recipient\nann,bob\n", "ann-bob"),
        ("worker,shift\nアン,朝\nボブ,朝\n", "アン-朝 ボブ-朝"),
        ("Student,Project\nAnn,Maps\n", "Ann-Maps"),
        ("parent child\nann bob\n", "ann-bob"),
        ("buyer_id,shopId\nann,bakery\n", "ann-bakery"),
        ("w1 j1\nw2 j1\n", "w1-j1 w2-j1"),
        ("writing,reading\nwriting,sums\n", "writing-reading writing-sums"),
        ("Name,Mon,Tue\nAnn,yes,no\nBob,yes,yes\n", "Ann-Mon Bob-Mon Bob-Tue"),
        (",a,b\nx,0E+00,1.0\ny,1.00E+00,0.00\n", "x-b y-a"),
        ("Name,Mon,Tue,Notes\nAnn,x,,new\nBob,x,x,\n", "Ann-Mon Bob-Mon Bob-Tue"),
        (",a,b,note\na,0,2,new\nb,2,0,\n", "a-b"),
        (",a,b,note\na,0,0,1\nb,0,0,1\nnote,1,1,0\n", "a-note b-note"),
        (",u,v,w\nu,0,1,0\nv,1,0,1\nw,0,1,0\n", "u-v v-w"),
        ("from,to\n太郎,さくら\n花子,さくら\n", "太郎-さくら 花子-さくら"),
        ("from,to,weight\na,b,0\nb,c,1\n", "a-b b-c"),
        ("from,to,km,toll\na,b,5,0\nb,c,7,1\n", "a-b b-c"),
        ("9606.E1 9606.E2\n9606.E1 9606.E3\n", "9606.E1-9606.E2 9606.E1-9606.E3"),
    ],
)
def test_graphs(text, edges):
    assert {frozenset(map(str, edge)) for edge in read(text).edges()} == {
        frozenset(edge.split("-")) for edge in edges.split()
    }


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (",word\n0,egg\n1,goat\n", "egg goat"),
        ('"","x"\n"1","egg"\n"2","goat"\n', "egg goat"),
        ("(あ)\nあめ\nめだか\n", "(あ) あめ めだか"),
        ("1.egg\n2.goat\n", "egg goat"),
        ("・りんご\n・ごりら\n", "りんご ごりら"),
        ("りんご、ごりら、らっぱ\n", "りんご ごりら らっぱ"),
        ("一不做\uff0c二不休\n休养生息\n息事宁人\n", "一不做\uff0c二不休 休养生息 息事宁人"),
    ],
)
def test_words(text, words):
    assert list(read(text).words) == words.split()


@pytest.mark.parametrize("link", [None, "kana"])
@pytest.mark.parametrize(
    "text",
    [
        "林檎\uff08りんご\uff09\nごま\n枕 (まくら)\n",
        "林檎\u3000りんご\nごま\n枕\u3000まくら\n",
        "単語,読み\n林檎,りんご\nごま,ごま\n枕,まくら\n",
        "reading,word,level\nりんご,林檎,N5\nごま,ごま,N3\nまくら,枕,N2\n",
        "林檎,りんご,apple\nごま,ごま,sesame\n枕,まくら,pillow\n",
        "word,reading\n林檎,りんご\nごま,ごま\n枕,まくら\n",
    ],
)
def test_readings(text, link):
    chain = read(text, link=link)
    assert list(chain.words) == ["林檎", "ごま", "枕"]
    assert list(chain.links) == [("り", "ご"), ("ご", "ま"), ("ま", "ら")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("| from | to |\n|:--|--:|\n| a | b |\n", "a ruled line"),
        (
            "worker,shift,free\nAnn,Day,1\nAnn,Night,0\n",
            "'free' may say which lines are edges: give --columns",
        ),
        ('"","Var1","Var2","Freq"\n"1","a","c",1\n"2","b","c",0\n', "'Freq' may say"),
        ("Name,Mon,Tue\nAnn,Y,\nBob,Y,Y\n", "--format matrix"),
        ("INS,ALB\nTP53,MDM2\nBRCA1,BARD1\nTP53,BRCA1\n", "--header"),
        (",km,A,B\n0,2.5,node1,node3\n1,0.5,node1,node2\n2,1.5,node2,node3\n", "--columns"),
        ("nurse,ward\nn1,w1\nn1,w2\nn2,w1\n", "--header"),
        ("nurse,ward\nAnn,North\nBob,North\nCy,South\n", "--header"),
        ("7,8,9\n0,2,3\n2,0,4\n3,4,0\n", "--format matrix"),
        ("u,v,w\n0,8,5\n8,0,4\n5,4,0\n", "--format matrix"),
        ("u v\nw x\nx y\n", "--header"),
        ("0,2,5\n7,0,3\n4,6,0\n", "--format matrix"),
        ("5,2,3,4,5\n2,6,4,7,8\n", "--format matrix"),
        ("1,5,6\n2,6,7\n3,7,9\n4,9,5\n", "--columns"),
        ("うみ,海\nみず,水\n", "--header"),
        ("Lands:\nOman\nTogo\n", "--header"),
        ("Lands\n\nOman\nTogo\n", "--header"),
        ("n1,n2\nn3,n4\n", "--header"),
        ("parent,child\nparent,a\n", "--header"),
        (",0\na,b\nc,d\n", "--format words"),
    ],
)
def test_questions(text, cause):
    with pytest.raises(InputError) as caught:
        read(text)
    assert cause in describe(caught.value)


def test_a_reading_may_come_before_its_word():
    assert read("うみ,海\nみず,水\n", format="words").words == ("海", "水")


def test_a_file_of_starts_may_have_a_header(command, tmp_path):
    def solve(board, starts):
        (tmp_path / "starts").write_text(starts)
        return command("solve", "-", "--json", "--starts", tmp_path / "starts", stdin=board)

    assert json.loads(solve("a b\nb c\n", "Start\na\n").stdout)["winning_starts"] == ["a"]
    assert json.loads(solve("start b\nb c\n", "start\nb\n").stdout)["winning_starts"] == ["start"]
    assert "line 1: 'aa' is not a place" in solve("a b\nb c\n", "aa\nb\n").stderr


def test_stated_columns_take_every_line():
    assert len(read("worker,shift,free\nAnn,Day,1\nAnn,Night,0\n", columns=["worker", "shift"]).edges()) == 2


def test_a_list_in_one_cell_is_named():
    with pytest.warns(UserWarning, match="'Day, Night' is one label"):
        read('from,to\nAnn,"Day, Night"\nBob,Day\n')


def test_two_letters_may_name_two_sides(command):
    assert "--two-sided" in command("match", "-", stdin="w,j\n1,2\n2,3\n3,1\n").stderr
    assert json.loads(command("match", "-", "--json", stdin="u,v\n1,2\n2,3\n3,1\n").stdout)["size"] == 1


def test_lists_of_neighbours_may_have_two_sides(command):
    done = command("match", "-", "--row-capacities=2", "--csv=-", stdin="1: 1, 2\n2:\n3: 3\n")
    assert done.stdout.split() == ["row,column", "1,1", "1,2", "3,3"]


@pytest.mark.parametrize("two", ["2.0", "2.00", "2E+00", "2.00E+00", "2.000000000000000000e+00"])
def test_whole_numbers_may_be_written_as_reals(two):
    def counters(board, text):
        return with_counters(read(board), text.encode(), "counters").counters.tolist()

    assert counters("a,b\nb,c\n", f"b,{two}\n") == counters("1 2\n2 3\n", f"{two} {two}\n") == [1, 2, 1]
    assert counters("..\n", f"{two},1\n") == [[2, 1]]
    assert read(f"reach 1\n{two}\n5\n").counters.tolist() == [2, 5]


@pytest.mark.parametrize(("board", "text"), [("1 2\n2 3\n", "3,2"), ("a,b\nb,c\n", "3,b")])
def test_a_header_may_name_the_counter_first(board, text):
    counted = with_counters(read(board), f"Counter,vertex\n{text}\n".encode(), "counters")
    assert counted.counters.tolist() == [1, 3, 1]


@pytest.mark.parametrize("number", ["2.5", "2.5E+00", "1.23457E+11", "2.000", "2E-01"])
def test_a_real_that_may_be_another_number_is_refused(number):
    with pytest.raises(InputError, match="line 1: a counter must be a whole number"):
        with_counters(read("a,b\nb,c\n"), f"b,{number}\n".encode(), "counters")


def test_a_bad_first_counter_is_no_title(command, tmp_path):
    (tmp_path / "counters.csv").write_text("NaN,2\n3,4\n")
    done = command("solve", "-", "--counters", tmp_path / "counters.csv", stdin="..\n..\n")
    assert "line 1: 'NaN' is not a whole number" in done.stderr


@pytest.mark.parametrize(
    "text", ["l,r\n1,5\n3,4\n", "R;L\r\n5;1\r\n;\r\n4;3", "id,l,r,note\n7,1,5,a\n# c\n8,3,4,\n"]
)
def test_queries_are_in_the_columns_so_named(text, tmp_path):
    (path := tmp_path / "queries").write_bytes(text.encode())
    assert load_queries(str(path), 5).tolist() == [[1, 5], [3, 4]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("l,r\nabout 1,5\n3,4\n", "line 2: .* neither a title"),
        ("~1 5\n3 4\n", "line 1: .* neither a title"),
        ("id,l,r\r\n1,1,5\r\n2,,4\r\n", "line 3: a query is two numbers"),
        ("", "no query"),
    ],
)
def test_no_query_is_lost(text, cause, tmp_path):
    (path := tmp_path / "queries").write_bytes(text.encode())
    with pytest.raises(InputError, match=cause):
        load_queries(str(path), 5)
