//! `p1141.rs` as an ordinary `VecDeque` BFS, with no library and no input checks.

use std::collections::VecDeque;
const D: [(usize, usize); 4] = [(0, 1), (1, 0), (0, !0), (!0, 0)];
fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = s.split_ascii_whitespace();
    let [h, m] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap());
    let g: Vec<&[u8]> = (0..h).map(|_| it.next().unwrap().as_bytes()).collect();
    let (mut id, mut area, mut out) = (vec![vec![0u32; h]; h], vec![0], String::new());
    for _ in 0..m {
        let [i, j] = [0; 2].map(|_| it.next().unwrap().parse::<usize>().unwrap() - 1);
        if id[i][j] == 0 {
            let (k, mut q) = (area.len(), VecDeque::from([(i, j)]));
            area.push(0);
            id[i][j] = k as u32;
            while let Some((r, c)) = q.pop_front() {
                area[k] += 1;
                for (a, b) in D {
                    let (y, x) = (r.wrapping_add(a), c.wrapping_add(b));
                    if y < h && x < h && g[y][x] != g[r][c] && id[y][x] == 0 {
                        id[y][x] = k as u32;
                        q.push_back((y, x));
                    }
                }
            }
        }
        out += &format!("{}\n", area[id[i][j] as usize]);
    }
    print!("{out}");
}
