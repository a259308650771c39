//! The limits and the floods, on a clock that moves only when it is told to.

use super::*;
use crate::chat::twitch::reply::Kind;

const STEP: Duration = Duration::from_millis(50);

struct TestOutbox {
    outbox: Outbox,
    now: Instant,
    sent: Vec<(Instant, String)>,
}

fn login(name: &str) -> Login {
    name.parse().unwrap()
}

impl TestOutbox {
    /// In these channels, as a moderator of those whose names begin with `mod`.
    fn joined(names: &[&str]) -> Self {
        let mut bench = Self::outside(names);
        bench.run(1, |_, _| ());
        for name in names {
            bench.observe(name, &ChannelEvent::Privileged(name.starts_with("mod")));
        }
        bench.sent.clear();
        bench
    }

    fn outside(names: &[&str]) -> Self {
        let logins: Vec<_> = names.iter().map(|name| login(name)).collect();
        Self { outbox: Outbox::new(&logins, Language::English), now: Instant::now(), sent: Vec::new() }
    }

    fn observe(&mut self, channel: &str, event: &ChannelEvent) {
        self.outbox.observe(&login(channel), event, self.now);
    }

    fn push(&mut self, channel: &str, kind: Kind, text: &str) {
        self.outbox.push(&login(channel), Line::new(kind, text), self.now);
    }

    /// Lets `seconds` pass, calling `each_step` with a count before the outbox is emptied.
    fn run(&mut self, seconds: u32, mut each_step: impl FnMut(&mut Self, u32)) {
        for step in 0..seconds * 20 {
            each_step(self, step);
            self.sent.extend(std::iter::from_fn(|| Some((self.now, self.outbox.next(self.now)?))));
            self.now += STEP;
        }
    }

    fn times(&self, part: &str) -> Vec<Instant> {
        self.sent.iter().filter(|(_, command)| command.contains(part)).map(|&(time, _)| time).collect()
    }

    /// The most commands that hold `part` in any span of that many seconds.
    fn peak(&self, part: &str, seconds: u64) -> usize {
        let times = self.times(part);
        let within = |&first: &Instant| {
            times
                .iter()
                .filter(|&&time| (first..=first + Duration::from_secs(seconds)).contains(&time))
                .count()
        };
        times.iter().map(within).max().unwrap_or(0)
    }

    fn texts(&self) -> Vec<&str> {
        self.sent.iter().filter_map(|(_, command)| Some(command.split_once(" :")?.1)).collect()
    }
}

#[test]
fn an_ordinary_account_sends_20_in_30_seconds_and_one_a_second_in_a_channel() {
    let mut bench = TestOutbox::joined(&["a", "b", "c"]);
    bench.run(120, |bench, step| {
        ["a", "b", "c"].into_iter().for_each(|name| bench.push(name, Kind::Position, &step.to_string()))
    });
    assert_eq!((bench.peak("PRIVMSG", 30), bench.peak("#a", 1)), (20, 1));
    assert!(bench.times("#a").len().abs_diff(bench.times("#c").len()) <= 1);
}

#[test]
fn a_moderator_sends_100_in_30_seconds_without_pauses() {
    let mut bench = TestOutbox::joined(&["mod", "quiet"]);
    bench.run(120, |bench, _| bench.push("mod", Kind::Position, "move"));
    assert_eq!((bench.peak("PRIVMSG", 30), bench.peak("PRIVMSG", 1)), (100, 21));
}

#[test]
fn a_busy_moderated_channel_starves_no_other_and_counts_towards_its_limit() {
    let mut bench = TestOutbox::joined(&["mod", "quiet"]);
    bench.run(60, |bench, step| {
        bench.push("mod", Kind::Position, "move");
        if step == 200 {
            bench.push("quiet", Kind::Refusal, "no");
        }
    });
    let [at] = bench.times("#quiet")[..] else { panic!("{:?}", bench.sent) };
    assert!(bench.times("#mod").iter().filter(|&&time| time <= at && at - time <= MESSAGE_SPAN).count() < 20);
}

#[test]
fn joins_keep_to_20_in_10_seconds_across_connections() {
    let names: Vec<_> = (0..50).map(|number| format!("c{number}")).collect();
    let mut bench = TestOutbox::outside(&names.iter().map(String::as_str).collect::<Vec<_>>());
    bench.run(40, |bench, step| {
        if step == 40 {
            bench.outbox.disconnect();
        }
    });
    assert_eq!((bench.peak("JOIN", 10), bench.times("JOIN").len()), (20, 70));
}

#[test]
fn a_full_queue_drops_refusals_then_information_then_old_positions() {
    let mut bench = TestOutbox::joined(&["a"]);
    bench.push("a", Kind::Setting, "prefix");
    for round in 0..1000 {
        bench.push("a", Kind::Position, &format!("move {round}"));
        bench.push("a", Kind::Information, "help");
        bench.push("a", Kind::Refusal, "no");
    }
    bench.push("a", Kind::Result, "won");
    (0..1000).for_each(|_| bench.push("a", Kind::Refusal, "no"));
    assert!(bench.outbox.holds_result(&login("a")));
    bench.run(60, |_, _| ());
    let texts = bench.texts();
    assert_eq!((texts.len(), texts[0], &texts[8..]), (queue::CAPACITY, "prefix", &["move 999", "won"][..]));
    assert!(bench.outbox.is_idle());
}

#[test]
fn a_flood_of_refusals_keeps_no_move_waiting() {
    let mut bench = TestOutbox::joined(&["a"]);
    let mut moves = Vec::new();
    bench.run(120, |bench, step| {
        bench.push("a", Kind::Refusal, &format!("no {step}"));
        if step % 100 == 50 {
            bench.push("a", Kind::Position, &format!("move {step}"));
            moves.push(bench.now);
        }
    });
    let waits: Vec<_> =
        bench.times("move").into_iter().zip(&moves).map(|(sent, &made)| sent - made).collect();
    assert!(waits.len() == moves.len() && waits.iter().all(|wait| wait.as_secs() < 2), "{waits:?}");
    assert!(!bench.times(":no").is_empty());
}

#[test]
fn after_a_long_absence_only_what_still_matters_is_sent() {
    let mut bench = TestOutbox::joined(&["a"]);
    bench.outbox.disconnect();
    for (kind, text) in
        [(Kind::Position, "old"), (Kind::Refusal, "no"), (Kind::Position, "new"), (Kind::Result, "won")]
    {
        bench.push("a", kind, text);
    }
    bench.run(60, |_, _| ());
    assert_eq!(bench.texts(), [""; 0]);
    bench.observe("a", &ChannelEvent::Joined);
    bench.run(60, |_, _| ());
    assert_eq!(bench.texts(), ["new", "won"]);
}

#[test]
fn slow_mode_is_kept_and_a_refused_message_gets_one_more_try() {
    let mut bench = TestOutbox::joined(&["a"]);
    bench.observe("a", &ChannelEvent::SlowMode(Duration::from_secs(10)));
    bench.push("a", Kind::Result, "won");
    bench.run(60, |bench, _| {
        bench.observe("a", &ChannelEvent::Notice { text: String::new(), is_passing: true })
    });
    assert_eq!((bench.texts(), bench.peak("won", 10)), (vec!["won", "won (again)"], 1));
}

#[test]
fn a_message_that_could_not_be_written_is_sent_on_the_next_connection() {
    let mut bench = TestOutbox::joined(&["mod"]);
    bench.push("mod", Kind::Result, "won");
    let command = bench.outbox.next(bench.now).unwrap();
    bench.outbox.take_back(&command, bench.now);
    bench.outbox.disconnect();
    bench.run(1, |bench, _| bench.observe("mod", &ChannelEvent::Privileged(true)));
    assert_eq!(bench.texts(), ["won"]);
}

#[test]
fn a_channel_that_puts_the_bot_out_or_never_answers_is_asked_again_after_a_while() {
    let mut bench = TestOutbox::joined(&["banned"]);
    bench.observe("banned", &ChannelEvent::Parted);
    bench.push("banned", Kind::Result, "won");
    bench.run(700, |_, _| ());
    assert_eq!((bench.times("JOIN").len(), bench.peak("JOIN", 300), bench.texts().len()), (2, 1, 0));
}
