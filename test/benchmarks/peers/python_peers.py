"""The peers that are written in Python. Its arguments are `lexrank` or `bart`, and a thread count."""

import json
import sys
import time
from collections.abc import Callable

# From a text, and the summary whose length is to be matched, to a summary.
Summarizer = Callable[[str, str], str]


def lexrank(threads: int) -> Summarizer:
    from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer
    from sumy.nlp.stemmers import Stemmer
    from sumy.nlp.tokenizers import Tokenizer
    from sumy.parsers.plaintext import PlaintextParser
    from sumy.summarizers.lex_rank import LexRankSummarizer
    from sumy.utils import get_stop_words

    class TokenizerWithoutDownload(Tokenizer):
        """The same two NLTK tokenizers, without Punkt's list of English abbreviations."""

        def _get_sentence_tokenizer(self, language: str) -> PunktSentenceTokenizer:
            return PunktSentenceTokenizer()

        def _get_word_tokenizer(self, language: str) -> NLTKWordTokenizer:
            return NLTKWordTokenizer()

    tokenizer = TokenizerWithoutDownload("english")
    summarizer = LexRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    return lambda text, _: " ".join(map(str, summarizer(PlaintextParser(text, tokenizer).document, 3)))


def bart(threads: int) -> Summarizer:
    import torch
    from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

    torch.set_num_threads(threads)
    tokenizer = AutoTokenizer.from_pretrained("facebook/bart-large-cnn")
    model = AutoModelForSeq2SeqLM.from_pretrained("facebook/bart-large-cnn")

    def summarize(text: str, summary: str) -> str:
        length = len(tokenizer(summary).input_ids)
        inputs = tokenizer(text, max_length=1024, truncation=True, return_tensors="pt")
        [written] = model.generate(**inputs, min_length=length, max_length=length)
        return tokenizer.decode(written, skip_special_tokens=True)

    return summarize


def main() -> None:
    summarize = {"lexrank": lexrank, "bart": bart}[sys.argv[1]](int(sys.argv[2]))
    for line in sys.stdin:
        request = json.loads(line)
        wall, cpu = time.perf_counter(), time.process_time()
        summary = summarize(request["text"], request.get("summary", ""))
        times = {"wallMs": 1000 * (time.perf_counter() - wall), "cpuMs": 1000 * (time.process_time() - cpu)}
        print(json.dumps({**times, "summary": summary}), flush=True)


if __name__ == "__main__":
    main()
