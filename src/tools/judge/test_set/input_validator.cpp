// Exits with 42 if standard input is exactly one legal board, and with 43 if not.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

int reject(const char* why) {
    std::cerr << why << '\n';
    return 43;
}

int main() {
    const std::string text{std::istreambuf_iterator<char>(std::cin), {}};
    std::istringstream in(text);
    int rows = 0, columns = 0;
    in >> rows >> columns;
    if (std::min(rows, columns) < 3 || std::max(rows, columns) > 10) return reject("rows and columns must be 3 to 10");

    std::string exact = std::to_string(rows) + ' ' + std::to_string(columns) + '\n';
    for (int number = 0; number < rows; number++) {
        std::string row;
        in >> row;
        const char* allowed = number == 0 || number == rows - 1 ? "#" : "#.ORB";
        if (int(row.size()) != columns) return reject("a row has the wrong length");
        if (row.find_first_not_of(allowed) != std::string::npos || row.front() != '#' || row.back() != '#')
            return reject("a stray character, or an open border");
        exact += row + '\n';
    }
    for (char mark : {'O', 'R', 'B'})
        if (std::count(exact.begin(), exact.end(), mark) != 1) return reject("O, R and B must each occur once");
    return text == exact ? 42 : reject("stray text or white space");
}
