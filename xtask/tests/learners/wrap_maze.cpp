#include <cstdio>
#include <queue>
using namespace std;

struct Node { int x, y, step; };
int n, m, sx, sy, ex, ey;
char a[15][15];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int bfs() {
    if (sx == ex && sy == ey) return 0;
    queue<Node> q;
    q.push({sx, sy, 0});
    a[sx][sy] = '1';
    for (; !q.empty(); q.pop())
        for (int i = 0; i < 4; i++) {
            int x = q.front().x + dx[i], y = q.front().y + dy[i];
            if (x < 0) x = n - 1;
            if (x == n) x = 0;
            if (y < 0) y = m - 1;
            if (y == m) y = 0;
            if (a[x][y] != '0') continue;
            if (x == ex && y == ey) return q.front().step + 1;
            a[x][y] = '1';
            q.push({x, y, q.front().step + 1});
        }
    return -1;
}

int main() {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", a[i]);
        scanf("%d%d%d%d", &sx, &sy, &ex, &ey);
        int ans = bfs();
        if (ans < 0) puts("die");
        else printf("%d\n", ans);
    }
    return 0;
}
