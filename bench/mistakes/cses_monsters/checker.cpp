// Accepts any route that reaches the edge ahead of every monster.
#include <bits/stdc++.h>
using namespace std;
int main(int, char **files) {
    ifstream input(files[1]), output(files[2]), answer(files[3]);
    int H, W; input >> H >> W; vector<string> g(H); for (auto &row : g) input >> row;
    string said, right, route; size_t length;
    output >> said; answer >> right;
    if (said != right) return 1;
    if (said == "NO") return 0;
    output >> length >> route;
    const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
    auto open = [&](int r, int c) { return r >= 0 && r < H && c >= 0 && c < W && g[r][c] != '#'; };
    vector<vector<int>> danger(H, vector<int>(W, INT_MAX)); deque<pair<int, int>> q; int y = 0, x = 0, time = 0;
    for (int r = 0; r < H; r++) for (int c = 0; c < W; c++) {
        if (g[r][c] == 'M') danger[r][c] = 0, q.push_back({r, c});
        if (g[r][c] == 'A') y = r, x = c;
    }
    for (; !q.empty(); q.pop_front()) for (int k = 0; k < 4; k++) {
        int r = q[0].first + dr[k], c = q[0].second + dc[k];
        if (open(r, c) && danger[r][c] == INT_MAX) danger[r][c] = danger[q[0].first][q[0].second] + 1, q.push_back({r, c});
    }
    for (char letter : route) {
        size_t k = string("DRUL").find(letter);
        if (k > 3 || !open(y += dr[k], x += dc[k]) || ++time >= danger[y][x]) return 1;
    }
    return route.size() != length || (y > 0 && y < H - 1 && x > 0 && x < W - 1);
}
