import pytest

from pokercalc.readers.text import decode


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("text", ["Muñoz 1500\nPeña 2000", "1º 500 €\n2º 300 €", "1 £500\n2 £300", "1–3 100\n4–6 50"])
def test_a_short_list_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text
