#include <cstdio>
#include <queue>
using namespace std;

struct Node { int x, y, t; };
int n, m;
char a[305][305];
bool vis[305][305];
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

void slide(int &x, int &y) {
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (a[i][j] == a[x][y] && (i != x || j != y)) {
                x = i, y = j;
                return;
            }
}

int main() {
    scanf("%d%d", &n, &m);
    queue<Node> q;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf(" %c", &a[i][j]);
            if (a[i][j] == '@') q.push({i, j, 0}), vis[i][j] = true;
        }
    while (!q.empty()) {
        Node f = q.front();
        q.pop();
        if (a[f.x][f.y] == '=') {
            printf("%d\n", f.t);
            return 0;
        }
        if (a[f.x][f.y] >= 'A') slide(f.x, f.y);
        for (int i = 0; i < 4; i++) {
            int x = f.x + dx[i], y = f.y + dy[i];
            if (x < 1 || x > n || y < 1 || y > m || a[x][y] == '#' || vis[x][y]) continue;
            vis[x][y] = true;
            q.push({x, y, f.t + 1});
        }
    }
    return 0;
}
