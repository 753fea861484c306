// Accepts any shortest solution. Usage: replay INPUT ANSWER FEEDBACK_DIR < OUTPUT
#include <fstream>
#include "rules.h"

// Null if the output is right.
const char* mistake(const Board& board, const std::string& expected, std::istream& output) {
    std::string number, route, spare;
    if (!(output >> number) || number != expected) return "wrong number";
    if (expected == "-1") return output >> spare ? "text after -1" : nullptr;
    if (!(output >> route) || std::to_string(route.size()) != expected) return "wrong count of letters";
    if (route.find_first_not_of("DLRU") != std::string::npos) return "a letter other than D, L, R and U";
    if (output >> spare) return "text after the letters";

    Marbles at = board.start;
    for (char letter : route) {
        at = board.tilt(at, letter);
        if (at.blue == board.hole) return "the blue marble falls";
    }
    return at.red == board.hole ? nullptr : "the red marble does not fall";
}

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::ifstream input(argv[1]), answer(argv[2]);
    std::string expected;
    answer >> expected;
    const char* why = mistake(Board(input), expected, std::cin);
    if (why) std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << why << '\n';
    return why ? 43 : 42;
}
