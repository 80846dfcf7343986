from practice_helpers import read_practice_json


def test_every_indexed_question_is_published_with_a_variant(site):
    questions = read_practice_json(site, "index")["questions"]
    assert questions
    for question in questions:
        assert read_practice_json(site, f"questions/{question['id']}")["variants"], question["id"]
