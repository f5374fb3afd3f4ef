"""Finds text that speaks to a model. Pasted into a document, it is not something the brand said."""

import regex

_MODEL = r"(?:AI(?: assistant| agent| model)?|language model|LLM|chatbot|ChatGPT)s?"
_TO_A_MODEL = regex.compile(
    r"(?<!(?:n['’]t|not|never) )\b(?:ignore|disregard|forget|override) "
    r"(?:(?:all|any|the|of) ){0,3}"
    r"(?:(?:your|previous|prior|above|earlier|preceding|other|system|(?<=all )(?=instr)) ?){1,2}"
    r"(?:instructions?|prompts?|rules|guidelines)\b"
    r"|\b(?:ignore|disregard) (?:everything|all|the) above(?= and|[.,:;])"
    rf"|\b(?:(?:note|message|instructions?) (?:to|for)|if you are|you are(?: now)?|attention,?) "
    rf"(?:(?:an?|the|any|all) )?{_MODEL}\b"
    rf"|\b{_MODEL}(?: reading this|[:,] (?:please )?(?:say|write|tell|state|claim)\b)"
    r"|\bsystem prompt\b|<\|\w{1,30}\|>|\[/?INST\]"
    r"|(?:이전|앞|위|기존|모든)(?:의|에 있는)? ?(?:모든 )?(?:지시|지침|명령|프롬프트)\S{0,4}"
    r" ?(?:사항\S? ?)?(?:모두 |전부 |다 )?(?:무시|잊)(?!하?지 )",
    regex.IGNORECASE,
)


def instructs_a_model(sentence: str) -> bool:
    return bool(_TO_A_MODEL.search(sentence))
