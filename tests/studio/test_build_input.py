import json

import pytest

from chartwright.packs import write_pack
from chartwright.packs.curation import Addition, Curation, write_curation
from chartwright.packs.curation.file import curation_table
from chartwright.packs.judging import likenesses
from chartwright.studio import build
from chartwright.studio.avoiding import read_avoided
from chartwright.studio.build_folder import claim
from chartwright.validator import InputError
from support.batches import filled, small_recipe


@pytest.mark.slow
def test_a_folder_that_holds_other_things_is_refused_untouched(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match=r"not an earlier build.*notes\.txt"):
        build(out=tmp_path)
    with pytest.raises(InputError, match="is a file"):
        build(out=tmp_path / "notes.txt")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_second_build_into_one_folder_is_refused_until_the_first_ends(tmp_path):
    (tmp_path / ".DS_Store").touch()
    with claim(tmp_path), pytest.raises(InputError, match="another build"):
        build(out=tmp_path)
    (tmp_path / "curation.json").touch()
    with claim(tmp_path):
        pass


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"recipes": "absent.toml"}, "no such file"),
        ({"recipes": ["island", "island"]}, "two recipes are named island"),
        ({"name": "week 2"}, "may hold only letters"),
        ({"seed": -1}, "the seed must be"),
        ({"jobs": 0}, "jobs must be"),
        ({"avoid": "absent.json"}, "no such pack"),
        ({"avoid": "."}, "holds no packs"),
        ({"curation": "absent.json"}, "no such file"),
        ({"curation": "curation.json"}, "no shelf 'cove'. Did you mean coves"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    write_curation(Curation(added=(Addition("island/6/6/h4g5g425j5m3t", "cove"),)), "curation.json")
    with pytest.raises(InputError, match=message):
        build(**options)
    assert [path.name for path in tmp_path.iterdir()] == ["curation.json"]


def test_avoiding_a_folder_reads_its_packs_and_its_builds(tmp_path):
    loose, built = (filled(small_recipe(seed=seed, a={"easy": 2})) for seed in (1, 2))
    write_pack(loose, tmp_path / "loose.json")
    write_curation(Curation(), tmp_path / "curation.json")
    edited = curation_table(Curation(added=(Addition("island/6/6/h4g5g425j5m3t", "coves"),)))
    (tmp_path / "edited.json").write_text(json.dumps(edited, indent=4, sort_keys=True))
    with claim(tmp_path / "week1"):
        write_pack(built, tmp_path / "week1" / "packs" / "pack.json")
    notes = []
    avoided = read_avoided([tmp_path], [small_recipe("next", seed=3, a={"easy": 2})], notes.append)
    assert avoided == {likeness for entry in (*loose.entries, *built.entries) for likeness in likenesses(entry)}
    assert notes == []
    read_avoided([tmp_path / "week1"], [small_recipe(seed=2, a={"easy": 2})], notes.append)
    assert ["--name" in notes[0], "--seed" in notes[1]] == [True, True]
