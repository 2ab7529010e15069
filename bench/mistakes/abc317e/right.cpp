#include <bits/stdc++.h>
using namespace std;
#define F(i, n) for (int i = 0; i < (n); i++)
const int INF = 1e9, dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
int H, W;
bool in(int r, int c) { return r >= 0 && r < H && c >= 0 && c < W; }
int main() {
    cin >> H >> W; vector<string> g(H); for (auto &s : g) cin >> s; vector<vector<int>> d(H, vector<int>(W, INF));
    int a = 0, b = 0, y = 0, x = 0; F(r, H) F(c, W) { if (g[r][c] == 'S') a = r, b = c; if (g[r][c] == 'G') y = r, x = c; }
    F(r, H) F(c, W) F(k, 4) if (g[r][c] == "v>^<"[k])
        for (int R = r + dr[k], C = c + dc[k]; in(R, C) && !strchr("#v>^<", g[R][C]); R += dr[k], C += dc[k]) {
            assert(!strchr("SG", g[R][C]));  // A promise that the format cannot state.
            g[R][C] = '!';
        }
    deque<pair<int, int>> q{{a, b}}; d[a][b] = 0;
    while (q.size()) {
        auto [r, c] = q.front(); q.pop_front();
        F(k, 4) {
            int R = r + dr[k], C = c + dc[k];
            if (in(R, C) && strchr(".G", g[R][C]) && d[R][C] == INF) d[R][C] = d[r][c] + 1, q.push_back({R, C});
        }
    }
    cout << (d[y][x] == INF ? -1 : d[y][x]) << endl;
}
