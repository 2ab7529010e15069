#include <bits/stdc++.h>
using namespace std;
#define F(i, n) for (int i = 0; i < (n); i++)
const int INF = 1e9, dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
int H, W;
bool in(int r, int c) { return r >= 0 && r < H && c >= 0 && c < W; }
int main() {
    cin >> H >> W; vector<string> g(H); for (auto &s : g) cin >> s; vector<vector<int>> d(H, vector<int>(W, INF));
    int a = 0, b = 0, y = 0, x = 0; F(r, H) F(c, W) { if (g[r][c] == 'S') a = r, b = c; if (g[r][c] == 'G') y = r, x = c; } d[a][b] = 0;
    auto safe = [&](int r, int c) {
        if (!strchr(".SG", g[r][c])) return false;
        F(k, 4) {
            int R = r, C = c;
            while (in(R, C) && strchr(".SG", g[R][C])) R += dr[k], C += dc[k];
            if (in(R, C) && g[R][C] == "^<v>"[k]) return false;
        }
        return true;
    };
    assert(safe(a, b) && safe(y, x));  // A promise that the format cannot state.
    for (bool more = true; exchange(more, false);) F(r, H) F(c, W) if (safe(r, c)) F(k, 4)
        if (in(r + dr[k], c + dc[k]) && d[r + dr[k]][c + dc[k]] + 1 < d[r][c]) d[r][c] = d[r + dr[k]][c + dc[k]] + 1, more = true;
    cout << (d[y][x] == INF ? -1 : d[y][x]) << endl;
}
