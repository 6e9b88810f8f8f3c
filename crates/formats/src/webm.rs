//! What browsers leave out of a recording's header: Firefox its length, and Chromium its frame rate.

const SEGMENT: u32 = 0x1853_8067;
const SEEK_HEAD: u32 = 0x114d_9b74;
const SEEK_ID: u32 = 0x53ab;
const INFO: u32 = 0x1549_a966;
const DURATION: u32 = 0x4489;
const TRACKS: u32 = 0x1654_ae6b;
const VIDEO: u32 = 0xe0;
const DEFAULT_DURATION: u32 = 0x23_e383;
const CLUSTER: u32 = 0x1f43_b675;
const VOID: u32 = 0xec;
/// A size of eight bytes that says nothing.
const UNKNOWN: u64 = (1 << 56) - 1;

/// The header lies within this many bytes of a file's start.
pub const HEADER_BYTES: usize = 4096;

/// What is to stand in place of a file's `start`, unless that is no WebM that can be mended.
pub fn complete(start: &[u8], milliseconds: f64, frames_a_second: u32) -> Option<Vec<u8>> {
    let (_, _, segment) = element(start)?;
    let (SEGMENT, size, parts) = head(segment)? else { return None };
    let (mut rest, mut header) = (parts, Vec::new());
    while head(rest)?.0 != CLUSTER {
        let (id, body, after) = element(rest)?;
        rest = after;
        let body = match id {
            VOID => continue,
            // These two are about to move, and a reader meets them before any picture.
            SEEK_HEAD => without(body, &|_, seek| {
                children(seek).any(|it| {
                    it.0 == SEEK_ID && [INFO, TRACKS].iter().any(|id| id.to_be_bytes() == it.1)
                })
            }),
            INFO if children(body)
                .any(|it| it.0 == DURATION && it.1.iter().any(|&byte| byte > 0)) =>
            {
                body.into()
            }
            INFO => with(body, DURATION, &milliseconds.to_be_bytes()),
            TRACKS => {
                let nanoseconds = (1_000_000_000 / frames_a_second).to_be_bytes();
                let timed = |(id, track, _)| match children(track).any(|it| it.0 == VIDEO) {
                    true => written(id, &with(track, DEFAULT_DURATION, &nanoseconds)),
                    false => written(id, track),
                };
                children(body).flat_map(timed).collect()
            }
            _ => body.into(),
        };
        header.extend(written(id, &body));
    }
    // A file that knows its size also knows where its pictures are, so they must not move.
    if size != UNKNOWN {
        let spare =
            (parts.len() - rest.len()).checked_sub(header.len() + written(VOID, &[]).len())?;
        header.extend(written(VOID, &vec![0; spare]));
    }
    Some([&start[..start.len() - parts.len()], &header, rest].concat())
}

/// An element's id and size, and what follows them. Each number's leading zeros give its length.
fn head(bytes: &[u8]) -> Option<(u32, u64, &[u8])> {
    let split =
        |bytes| <[u8]>::split_at_checked(bytes, <[u8]>::first(bytes)?.leading_zeros() as usize + 1);
    let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
    let (id, rest) = split(bytes)?;
    let (size, rest) = split(rest)?;
    Some((number(id) as u32, number(size) & ((1 << (7 * size.len())) - 1), rest))
}

/// An element's id and body, and what follows it.
fn element(bytes: &[u8]) -> Option<(u32, &[u8], &[u8])> {
    let (id, size, rest) = head(bytes)?;
    let (body, rest) = rest.split_at_checked(size.try_into().ok()?)?;
    Some((id, body, rest))
}

fn children(body: &[u8]) -> impl Iterator<Item = (u32, &[u8], &[u8])> {
    std::iter::successors(element(body), |(_, _, rest)| element(rest))
}

fn without(body: &[u8], is_dropped: &dyn Fn(u32, &[u8]) -> bool) -> Vec<u8> {
    children(body).filter(|it| !is_dropped(it.0, it.1)).flat_map(|it| written(it.0, it.1)).collect()
}

fn with(body: &[u8], id: u32, child: &[u8]) -> Vec<u8> {
    [without(body, &|other, _| other == id), written(id, child)].concat()
}

/// Its size takes two bytes, which is enough for anything in a header.
fn written(id: u32, body: &[u8]) -> Vec<u8> {
    let size = (0x4000 | body.len() as u16).to_be_bytes();
    [&id.to_be_bytes()[id.leading_zeros() as usize / 8..], &size, body].concat()
}
