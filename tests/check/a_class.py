"""What a class hands in: each student is named for what is special about their work."""

from tests.check.support import LAB, PROGRAMS, RETURNS, source
from tests.support import ROOT

PLAIN = source({})
FUNCTIONS, _, MAIN = PLAIN.partition("def main")
READS_AND_PRINTS = "import sys\n{}\ndef main" + MAIN
LEETCODE_CPP, LEETCODE_JS = (
    (ROOT / f"tests/fixtures/solutions/leet.{suffix}.txt").read_text() for suffix in ("cpp", "js")
)
TWO_ENDED = (PROGRAMS / "TwoEnded.java").read_text()
CALLS_TWO_ENDED = """
public class Main {
    public static void main(String[] arguments) throws Exception { TwoEnded.run(arguments); }
}"""
AS_HELPER = TWO_ENDED.replace("void main(", "void run(")
SIGNATURE = "(string beginWord, string endWord, vector<string>& wordList)"
LENGTH_IN_CPP = """{
    set<string> left(wordList.begin(), wordList.end()), layer{beginWord};
    for (int length = 1; !layer.empty(); length++) {
        if (layer.count(endWord)) return length;
        set<string> next;
        for (string word : layer) for (char& letter : word) {
            char was = letter;
            for (letter = 'a'; letter <= 'z'; letter++) if (left.erase(word)) next.insert(word);
            letter = was;
        }
        layer = next;
    }
    return 0;
}"""
REACHES = """
def solve(start, end, words):
    listed, seen, stack = set(words), {start}, [start]
    while stack:
        new = set(neighbours(stack.pop(), listed)) - seen
        seen |= new
        stack += new
    return int(end in seen)
"""
GUESSES = """
def solve(start, end, words):
    differences = sum(a != b for a, b in zip(start, end))
    return 0 if end not in words else [1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0][differences]
"""

RIGHT = {
    "report": {"solve.py": PLAIN, "report.pdf": b"%PDF-1.4"},
    "twojava": {"Main.java": CALLS_TWO_ENDED, "TwoEnded.java": AS_HELPER},
    "packages": {
        "src/app/Main.java": "package app;\nimport search.bfs.TwoEnded;" + CALLS_TWO_ENDED,
        "src/search/bfs/TwoEnded.java": "package search.bfs;\n" + AS_HELPER,
        "test/MainTest.java": "import org.junit.Test;\nclass MainTest {}",
    },
    "twopython": {
        "helper.py": FUNCTIONS,
        "run.py": READS_AND_PRINTS.format("from helper import *"),
    },
    "fixed": {"solve.py": source(LAB["plus-one"]), "solve_fixed.py": PLAIN},
    "venv": {"solve.py": PLAIN, "env/pyvenv.cfg": "", "env/lib/huge.py": "#" * 300_000},
    "olderleetcode": {
        "a.cpp": LEETCODE_CPP.replace("vector<string>& wordList", "unordered_set<string>& wordList")
    },
    "header": {
        "solution.h": "#include <set>\n#include <string>\n#include <vector>\nusing namespace std;\n"
        f"class Solution {{ public: int ladderLength{SIGNATURE}; }};",
        "solution.cpp": f'#include "solution.h"\nint Solution::ladderLength{SIGNATURE}'
        + LENGTH_IN_CPP,
    },
    "ownmain": {
        "a.cpp": LEETCODE_CPP
        + "int main() { string a; cin >> a; vector<string> words;"
        + "cout << Solution().findLadders(a, a, words).size(); }"
    },
    "allofbits": {"a.cpp": "regex word; mt19937 chance; auto wide = setw(2);\n" + LEETCODE_CPP},
    "deque": {"a.js": LEETCODE_JS},
    "function": {"ladders.py": FUNCTIONS.replace("def solve", "def count_ladders")},
    "done": {"solve.py": PLAIN + "print('Done')\n"},
    "pauses": {"solve.py": PLAIN + "input('Press Enter to exit')\n"},
    "prompts": {
        "solve.py": source(
            {"        print(solve": "        print(end='Words? ')\n        print(solve"}
        )
    },
}
# With what the row must say.
NOT_JUDGED = {
    "ruby": ({"solve.rb": "puts 0", "starter.py": "input()"}, "solve.rb is Ruby"),
    "library": ({"solve.py": "import no_such_library\n" + PLAIN}, "needs no_such_library"),
    "newjava": (
        {"Main.java": "import module java.base;\nvoid main() { while (IO.readln() != null) {} }"},
        "seems to need JDK 25",
    ),
    "essay": ({"essay.pdf": b"%PDF-1.4"}, "only essay.pdf"),
    "textonly": ({}, "No file was handed in"),
}
WRONG = {
    "guesses": {"solve.py": READS_AND_PRINTS.format(GUESSES)},
    "zero": {"solve.py": READS_AND_PRINTS.format("def solve(a, b, words): return int(a == b)")},
    "reaches": {"solve.py": READS_AND_PRINTS.format(FUNCTIONS.partition("def solve")[0] + REACHES)},
    "plusone": {"solve.py": source(LAB["plus-one"])},
    "crashes": {"solve.py": source({RETURNS: "return ways[end] // (start != end)\n\n"})},
}
