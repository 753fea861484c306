//! The studio's engine. `src/tools/studio/scripts/worker.js` puts a request in the mailbox, calls
//! [`answer`], and takes the reply from the same place. Both are a line of JSON, and the bytes of a
//! file may follow the request.

mod edit;
mod files;
mod handout;
mod open;
mod reply;
mod request;

use std::cell::RefCell;

thread_local! {
    static MAILBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the mailbox this many bytes, keeping those that it has, and says where they are.
#[unsafe(no_mangle)]
pub extern "C" fn mailbox(length: usize) -> *mut u8 {
    MAILBOX.with_borrow_mut(|bytes| {
        bytes.resize(length, 0);
        bytes.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns the length of that.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    MAILBOX.with_borrow_mut(|bytes| {
        *bytes = request::reply(bytes).into_bytes();
        bytes.len()
    })
}
