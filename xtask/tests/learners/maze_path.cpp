#include <cstdio>

int a[5][5], qx[30], qy[30], from[30];
int dx[] = {0, 1, 0, -1, 1, 1, -1, -1}, dy[] = {1, 0, -1, 0, 1, -1, 1, -1};

void print(int k) {
    if (k) print(from[k]);
    printf("(%d, %d)\n", qx[k], qy[k]);
}

int main() {
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++) scanf("%d", &a[i][j]);
    a[0][0] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (qx[head] == 4 && qy[head] == 4) print(head);
        for (int i = 0; i < 4; i++) {
            int x = qx[head] + dx[i], y = qy[head] + dy[i];
            if (x < 0 || x > 4 || y < 0 || y > 4 || a[x][y]) continue;
            a[x][y] = 1, qx[tail] = x, qy[tail] = y, from[tail++] = head;
        }
    }
    return 0;
}
