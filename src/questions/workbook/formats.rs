//! Writes a cell's value as a person would. An `.xlsx` holds only the value and the code of its format.

use calamine::{ExcelDateTime, ExcelDateTimeType};

use crate::text::Language;

pub(super) fn number(value: f64, code: &str, language: Language) -> String {
    let marks = marks(code);
    if marks.contains("?/")
        && let Some(fraction) = fraction(value)
    {
        return fraction;
    }
    let is_percentage = marks.contains('%');
    let value = if is_percentage { value * 100.0 } else { value };
    let mut text = digits(value, &marks);
    if language != Language::English {
        text = text.replace('.', ",");
    }
    // `[$-407]` names a locale, and no currency.
    let currency = code.replace("[$", "").chars().find(|c| matches!(c, '€' | '$' | '£'));
    match currency {
        _ if is_percentage => format!("{text}%"),
        Some(sign) if language == Language::English => format!("{sign}{text}"),
        Some(sign) => format!("{text} {sign}"),
        None => text,
    }
}

/// With as many decimals as the sheet shows, but no fewer than were typed into a cell for whole numbers.
fn digits(value: f64, marks: &str) -> String {
    // A sheet shows about ten digits, and beyond them lies the error of binary arithmetic.
    let rounded: f64 = format!("{value:.9e}").parse().unwrap_or(value);
    if marks.contains("e+") || value.abs() >= 1e15 {
        return format!("{rounded:e}").replace('e', " × 10^");
    }
    let decimals =
        marks.split_once('.').map_or(0, |(_, after)| after.chars().take_while(|&c| c == '0').count());
    let plain = if value.fract() == 0.0 { value.to_string() } else { rounded.to_string() };
    let is_computed = plain.split_once('.').is_some_and(|(_, after)| after.len() > 4);
    if decimals > 0 || is_computed && marks.contains('0') && !marks.contains('.') {
        format!("{value:.0$}", decimals.min(15))
    } else {
        plain
    }
}

/// `3/4` or `1 1/2`.
fn fraction(value: f64) -> Option<String> {
    let part = value.fract().abs();
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-6;
    let denominator = (1..1000).map(f64::from).find(|&denominator| is_whole(part * denominator))?;
    let numerator = (part * denominator).round();
    let sign = if value < 0.0 { "-" } else { "" };
    match value.trunc().abs() {
        _ if denominator == 1.0 => None,
        0.0 => Some(format!("{sign}{numerator}/{denominator}")),
        whole => Some(format!("{sign}{whole} {numerator}/{denominator}")),
    }
}

/// A date, a time of day, both, or a length of time.
pub(super) fn moment(moment: &ExcelDateTime, code: &str, language: Language) -> String {
    let days = moment.as_f64();
    // The calendar runs from the year 1 to 9999.
    if !(-693_593.0..2_958_466.0).contains(&days) {
        return number(days, "", language);
    }
    let marks = marks(code);
    let has_date = marks.contains(['d', 'y']) || days >= 1.0 && !moment.is_duration();
    if days < 0.0 && !has_date {
        return number(days, "", language);
    }
    let seconds = (if has_date { days.rem_euclid(1.0) } else { days } * 86_400.0).round() as u64;
    let mut time = format!("{}:{:02}", seconds / 3600, seconds / 60 % 60);
    if !seconds.is_multiple_of(60) {
        time += &format!(":{:02}", seconds % 60);
    }
    if !has_date {
        return time;
    }
    let date = date(moment, &marks, language);
    if seconds == 0 { date } else { format!("{date} {time}") }
}

/// `1969-07-20T00:00:00Z` without what only a program needs.
pub(super) fn iso_moment(text: &str) -> String {
    text.trim_end_matches('Z').trim_end_matches("T00:00:00").replace('T', " ")
}

/// With the parts that the sheet shows. English names the month, as 3/4 is two dates there.
fn date(moment: &ExcelDateTime, marks: &str, language: Language) -> String {
    const MONTHS: &str =
        "January February March April May June July August September October November December";
    let (year, month, day) = calendar_day(moment);
    if marks.starts_with("yyyy-mm-dd") {
        return format!("{year}-{month:02}-{day:02}");
    }
    let (month, joint) = match language {
        _ if marks.starts_with("dd.mm") => (month.to_string(), "."),
        Language::English => {
            (MONTHS.split(' ').nth(usize::from(month).saturating_sub(1)).unwrap_or_default().into(), " ")
        }
        Language::German => (month.to_string(), "."),
        Language::Dutch => (month.to_string(), "-"),
        _ => (month.to_string(), "/"),
    };
    let mut parts = vec![month];
    if marks.contains('d') || !marks.contains('y') {
        parts.insert(0, day.to_string());
    }
    if marks.contains('y') || !marks.contains('d') {
        parts.push(year.to_string());
    }
    parts.join(joint)
}

/// LibreOffice counts back from 1900 too, which calamine does not. But the calendar repeats itself in 2,000 years.
fn calendar_day(moment: &ExcelDateTime) -> (u16, u8, u8) {
    const DAYS_IN_2000_YEARS: f64 = 730_485.0;
    if moment.as_f64() >= 0.0 {
        let (year, month, day, ..) = moment.to_ymd_hms_milli();
        return (year, month, day);
    }
    let later = ExcelDateTime::new(moment.as_f64() + DAYS_IN_2000_YEARS, ExcelDateTimeType::DateTime, false);
    let (year, month, day) = calendar_day(&later);
    (year.saturating_sub(2000), month, day)
}

/// A spreadsheet turns these words into a value as they are typed.
pub(super) fn truth(truth: bool, language: Language) -> &'static str {
    let (yes, no) = match language {
        Language::Spanish => ("Verdadero", "Falso"),
        Language::French => ("Vrai", "Faux"),
        Language::Italian => ("Vero", "Falso"),
        Language::German => ("Wahr", "Falsch"),
        Language::Dutch => ("Waar", "Onwaar"),
        _ => ("True", "False"),
    };
    if truth { yes } else { no }
}

/// The first section of a format's code in small letters, without what is quoted or in brackets.
fn marks(code: &str) -> String {
    let section = code.split(';').next().unwrap_or_default();
    let unquoted: String = section.split('"').step_by(2).collect();
    let outside_brackets = unquoted.split('[').map(|part| part.rsplit(']').next().unwrap_or_default());
    outside_brackets.collect::<String>().replace('\\', "").to_lowercase().replace("general", "")
}
