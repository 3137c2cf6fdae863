"""Files that other programs wrote, and files made to exhaust memory."""

import gzip
import struct
import zlib
from io import BytesIO

import networkx as nx
import numpy as np
import pytest
from PIL import Image

from cornered import InputError
from cornered.formats import parse

pytestmark = pytest.mark.kernels
OPEN = np.array([[True, False, False], [True, True, False]])


def written(write, *arguments, **settings):
    stream = BytesIO()
    write(*arguments, stream, **settings)
    return stream.getvalue()


@pytest.mark.parametrize("write", [nx.write_graphml, nx.write_gml])
@pytest.mark.parametrize("directed", [False, True])
def test_networkx_files(write, directed):
    source = nx.relabel_nodes(nx.gnm_random_graph(30, 25, 1, directed), lambda node: f'é <{node}> "x"')
    graph, pair = parse(written(write, source), "graph"), tuple if directed else frozenset
    assert (graph.directed, graph.places()) == (directed, list(source))
    assert set(map(pair, graph.edges())) == set(map(pair, source.edges))


@pytest.mark.parametrize("size", [1, 2, 7, 62, 63, 100])
def test_graph6(size):
    source = nx.gnp_random_graph(size, 0.3, size)
    graph = parse(nx.to_graph6_bytes(source, header=False), "graph.g6")
    assert (graph.places(), sorted(graph.edges())) == (list(source), sorted(source.edges))


@pytest.mark.parametrize("size", [1, 2, 3, 4, 8, 16, 17, 63, 100])
def test_sparse6(size):
    for seed in range(20):
        source = nx.gnm_random_graph(size, seed, seed)
        source.add_edges_from([(seed % size, seed % size)] * (seed % 2))
        graph = parse(nx.to_sparse6_bytes(source, header=seed % 3), "graph")
        assert (graph.places(), sorted(graph.edges())) == (list(source), sorted(source.edges))


@pytest.mark.parametrize("index", [True, False])
def test_a_matrix_with_more_rows_than_are_sampled(index):
    source = nx.relabel_nodes(nx.gnm_random_graph(150, 400, 1), "n{}".format)
    graph = parse(nx.to_pandas_adjacency(source).to_csv(index=index).encode(), "graph")
    assert set(map(frozenset, graph.edges())) == set(map(frozenset, source.edges))


def test_digraph6():
    graph = parse(b"&DI?AO?\n", "graph")
    assert (graph.directed, sorted(graph.edges())) == (True, [(0, 2), (0, 4), (3, 1), (3, 4)])


def test_graphml_may_mix_edges_and_arcs():
    edges = '<edge source="a" target="b"/><edge source="b" target="c" directed="true"/>'
    graph = parse(f'<graphml><graph edgedefault="undirected">{edges}</graph></graphml>'.encode(), "graph")
    assert sorted(graph.edges()) == [("a", "b"), ("b", "a"), ("b", "c")]


def test_gml_without_labels_and_with_a_repeated_edge():
    data = b"graph [ node [ id 1 ] node [ id 2 ]" + b" edge [ source 2 target 1 ]" * 2 + b" ]"
    assert parse(data, "graph").edges() == [(1, 2)]
    assert parse(data, "graph", directed=True).edges() == [(2, 1)]


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("1", "PNG"), ("RGB", "PNG"), ("P", "GIF"), ("L", "BMP"), ("1", "PPM"), ("L", "TIFF"), ("L", "JPEG")],
)
def test_dark_pixels_are_walls(mode, kind):
    assert np.array_equal(
        parse(written(Image.fromarray(OPEN).convert(mode).save, format=kind), "maze").open, OPEN
    )


def test_deep_clear_and_turned_images():
    deep = Image.fromarray(np.where(OPEN, 60000, 5000).astype(np.uint16))
    clear = Image.new("RGBA", (3, 2))
    clear.putalpha(Image.fromarray(~OPEN))
    turned, exif = Image.fromarray(np.rot90(OPEN)), Image.Exif()
    exif[0x0112] = 6
    for image, settings in [(deep, {}), (clear, {}), (turned, {"exif": exif})]:
        assert np.array_equal(parse(written(image.save, format="PNG", **settings), "maze").open, OPEN)


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("TIFF", {"compression": "tiff_lzw"}),
        ("WEBP", {"lossless": True}),
        ("GIF", {"disposal": 2}),
        ("PNG", {}),
    ],
)
def test_only_our_limit_holds(monkeypatch, kind, settings):
    data = written(Image.fromarray(OPEN).convert("L").save, format=kind, **settings)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1)
    assert np.array_equal(parse(data, "maze").open, OPEN)
    assert Image.MAX_IMAGE_PIXELS == 1


def huge_png():
    data = written(Image.new("1", (1, 1)).save, format="PNG")
    header = b"IHDR" + struct.pack(">II", 10**5, 10**5) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (huge_png, "10,000,000,000 pixels is past the limit"),
        (lambda: gzip.compress(b"." * 2**24) * 1000, "expands past its limit"),
        (lambda: gzip.compress(b"1 2\n")[:-3], "gzip file is damaged"),
        (lambda: b'<!DOCTYPE g [<!ENTITY a "aaaa">]><graphml>&a;</graphml>', "entities are not allowed"),
        (lambda: b'{"a":' * 10**5, "nested too deeply"),
        (lambda: b"graph [ " + b"a [ " * 10**4, "GML"),
        (lambda: b"PK\3\4", "workbook"),
    ],
)
def test_bombs_and_containers_are_refused(make, message):
    with pytest.raises(InputError, match=message):
        parse(make(), "bomb")
