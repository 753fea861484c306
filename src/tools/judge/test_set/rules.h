#include <iostream>
#include <string>
#include <vector>

// A cell is its index, row by row.
struct Marbles {
    int red, blue;
};

struct Board {
    std::string cells;
    int columns = 0, hole = 0;
    Marbles start{};

    explicit Board(std::istream& in) {
        int rows = 0;
        in >> rows >> columns;
        for (std::string row; rows-- > 0 && in >> row;) cells += row;
        hole = cells.find('O');
        start = {int(cells.find('R')), int(cells.find('B'))};
    }

    // A marble that falls ends on the hole's cell.
    Marbles tilt(Marbles at, char letter) const {
        int step = letter == 'D' ? columns : letter == 'U' ? -columns : letter == 'R' ? 1 : -1;
        auto roll = [&](int& marble, int other) {
            while (marble != hole && cells[marble + step] != '#' && (marble + step != other || other == hole))
                marble += step;
        };
        roll(at.red, at.blue);
        roll(at.blue, at.red);
        roll(at.red, at.blue);  // Blue may have been in its way.
        return at;
    }
};
