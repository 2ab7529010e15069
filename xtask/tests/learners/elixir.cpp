#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node { int x, y, step; };
int n, m;
char a[25][25];
bool vis[25][25];
int dx[] = {0, 1, 0, -1, 1, 1, -1, -1}, dy[] = {1, 0, -1, 0, 1, -1, 1, -1};

int bfs(int sx, int sy) {
    queue<Node> q;
    q.push({sx, sy, 0});
    vis[sx][sy] = true;
    while (!q.empty()) {
        Node t = q.front();
        q.pop();
        if (a[t.x][t.y] == '*') return t.step;
        for (int i = 0; i < 4; i++) {
            int x = t.x + dx[i], y = t.y + dy[i];
            if (x < 0 || x >= n || y < 0 || y >= m || vis[x][y] || a[x][y] == '#') continue;
            vis[x][y] = true;
            q.push({x, y, t.step + 1});
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        int sx = 0, sy = 0;
        memset(vis, 0, sizeof vis);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                scanf(" %c", &a[i][j]);
                if (a[i][j] == '@') sx = i, sy = j;
            }
        printf("%d\n", bfs(sx, sy));
    }
    return 0;
}
