#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node { int x, y, step; };
int n, m, tox[105][105], toy[105][105];
char a[105][105];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1};
queue<Node> q;

void visit(int x, int y, int step) {
    if (x < 0 || x >= n || y < 0 || y >= m || a[x][y] == '1') return;
    a[x][y] = '1';
    q.push({x, y, step});
}

int main() {
    int cases, w, x, y, ex, ey;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d%d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%s", a[i]);
        memset(tox, -1, sizeof tox);
        scanf("%d", &w);
        while (w--) {
            scanf("%d%d%d%d", &x, &y, &ex, &ey);
            tox[x][y] = ex, toy[x][y] = ey;
        }
        scanf("%d%d%d%d", &x, &y, &ex, &ey);
        int ans = -1;
        for (visit(x, y, 0); !q.empty(); q.pop()) {
            Node t = q.front();
            if (t.x == ex && t.y == ey) ans = t.step;
            if (tox[t.x][t.y] >= 0) visit(tox[t.x][t.y], toy[t.x][t.y], t.step + 1);
            else for (int i = 0; i < 4; i++) visit(t.x + dx[i], t.y + dy[i], t.step + 1);
        }
        if (ans < 0) puts("die");
        else printf("%d\n", ans);
    }
    return 0;
}
