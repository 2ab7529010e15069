//! `cses_monsters.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
const D: [(usize, usize); 4] = [(0, 1), (1, 0), (0, !0), (!0, 0)];
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let [h, w] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap());
    let g: Vec<&[u8]> = (0..h).map(|_| it.next().unwrap().as_bytes()).collect();
    let find = |t| (0..h * w).map(|i| (i / w, i % w)).find(|&(r, c)| g[r][c] == t).unwrap();
    let s = find(b'A');
    let mut by = vec![vec![9u8; w]; h];
    let mut q: VecDeque<_> =
        (0..h * w).map(|i| (i / w, i % w, false)).filter(|&(r, c, _)| g[r][c] == b'M').collect();
    q.push_back((s.0, s.1, true));
    q.iter().for_each(|&(r, c, _)| by[r][c] = 4);
    while let Some((r, c, me)) = q.pop_front() {
        if me && (r == 0 || c == 0 || r == h - 1 || c == w - 1) {
            let (mut t, mut p) = ((r, c), vec![]);
            while t != s {
                let k = by[t.0][t.1] as usize;
                p.push(b"RDLU"[k] as char);
                t = (t.0.wrapping_sub(D[k].0), t.1.wrapping_sub(D[k].1));
            }
            return println!("YES\n{}\n{}", p.len(), p.iter().rev().collect::<String>());
        }
        for (k, (a, b)) in D.into_iter().enumerate() {
            let (y, x) = (r.wrapping_add(a), c.wrapping_add(b));
            if y < h && x < w && g[y][x] != b'#' && by[y][x] == 9 {
                by[y][x] = k as u8;
                q.push_back((y, x, me));
            }
        }
    }
    println!("NO");
}
