use std::task::Poll;

use super::{Errand, Job, Stopped};

/// Both sides must answer alike, so each gets the same test.
macro_rules! side_test {
    ($test:ident, $side:ident) => {
        #[test]
        fn $test() {
            use super::$side::*;
            let (mut feed, mut squares) = (Feed::start("squares", (1..=3).map(|n| n * n)), Vec::new());
            loop {
                match feed.poll() {
                    Poll::Ready(Some(square)) => squares.push(square),
                    Poll::Ready(None) => break,
                    Poll::Pending => std::thread::yield_now(),
                }
            }
            assert_eq!(squares, [1, 4, 9]);
            let total =
                fan_out(cores() + 1, |sender| sender.send(2).unwrap(), |sent| sent.iter().sum::<usize>());
            assert_eq!(total, 2 * (cores() + 1));
            let (sender, receiver) = std::sync::mpsc::channel();
            start_and_forget("greeting", move || sender.send("hello").unwrap());
            assert_eq!(receiver.recv(), Ok("hello"));
        }
    };
}

side_test!(threads_give_every_result_in_order, threads);
side_test!(one_thread_gives_every_result_in_order, inline);

#[test]
fn a_job_that_panics_is_reported_once() {
    let mut slot = Some(Job::<()>::start("doomed", || panic!("as planned")));
    let result = std::iter::repeat_with(|| Job::finish(&mut slot)).flatten().next();
    assert_eq!(result, Some(Err(Stopped)));
    assert!(slot.is_none());
}

#[derive(serde::Serialize, serde::Deserialize)]
struct CountFrom(u64);

impl Errand for CountFrom {
    type Output = u64;

    fn run(self, send: &mut dyn FnMut(u64) -> bool) {
        (self.0..).take_while(|&number| send(number)).count();
    }
}

#[test]
fn a_job_takes_the_first_result_of_an_errand() {
    let mut slot = Some(Job::of("counting", CountFrom(7)));
    assert_eq!(std::iter::repeat_with(|| Job::finish(&mut slot)).flatten().next(), Some(Ok(7)));
}
