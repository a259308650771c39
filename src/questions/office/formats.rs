//! Writes a value as its sheet shows it. An `.xlsx` holds only the value and the code of its format.

use ssfmt::ast::{DatePart, FormatPart, NumberFormat};
use ssfmt::{DateSystem, FormatOptions, Locale};

use crate::text::Language;

/// The months, and the days from Sunday.
const NAMES: [(Language, &str, &str); 5] = [
    (
        Language::Spanish,
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "domingo lunes martes miércoles jueves viernes sábado",
    ),
    (
        Language::French,
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "dimanche lundi mardi mercredi jeudi vendredi samedi",
    ),
    (
        Language::Italian,
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "domenica lunedì martedì mercoledì giovedì venerdì sabato",
    ),
    (
        Language::German,
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag",
    ),
    (
        Language::Dutch,
        "januari februari maart april mei juni juli augustus september oktober november december",
        "zondag maandag dinsdag woensdag donderdag vrijdag zaterdag",
    ),
];

/// The code of one of Excel's own formats. Those of dates and money are what the computer's language makes them.
pub(super) fn built_in(id: usize, language: Language) -> &'static str {
    match (id, language) {
        // 3/4 is two dates in English.
        (14, Language::English) => "d mmmm yyyy",
        (14, Language::German) => "d\\.m\\.yyyy",
        (14, Language::Dutch) => "d-m-yyyy",
        (14, _) => "d/m/yyyy",
        (5 | 6 | 42, Language::English) => "\"$\"#,##0",
        (7 | 8 | 44, Language::English) => "\"$\"#,##0.00",
        (5 | 6 | 42, _) => "#,##0\" €\"",
        (7 | 8 | 44, _) => "#,##0.00\" €\"",
        (41, _) => "#,##0",
        (43, _) => "#,##0.00",
        _ => u32::try_from(id).ok().and_then(ssfmt::format_code_from_id).unwrap_or("General"),
    }
}

pub(super) struct Format {
    /// `None` for the general one.
    code: Option<NumberFormat>,
    language: Language,
    counts_from_1904: bool,
}

impl Format {
    pub(super) fn new(code: &str, language: Language, counts_from_1904: bool) -> Self {
        let code = match code {
            // Programs that write workbooks spell out the short date.
            "mm-dd-yy" => built_in(14, language),
            code => code,
        };
        // ssfmt panics on a bracket that was never opened, and on a second with ten decimals.
        let is_sound = code.starts_with('[') || !code.trim_end().to_ascii_lowercase().ends_with("general");
        let parsed = (is_sound && code.len() <= 200).then(|| NumberFormat::parse(code).ok()).flatten();
        let is_too_fine = |part: &FormatPart| matches!(part, FormatPart::DatePart(DatePart::SubSecond(10..)));
        Self { code: parsed.filter(|code| !has(code, is_too_fine)), language, counts_from_1904 }
    }

    pub(super) fn write(&self, value: f64) -> String {
        let Some(code) = &self.code else { return self.general(value) };
        // ssfmt's whole numbers and its search for a fraction overflow on large values.
        let is_too_large = |part: &FormatPart| match part {
            FormatPart::Fraction { integer_digits, .. } if integer_digits.is_empty() => value.abs() >= 90.0,
            _ => value.abs() >= 1e15,
        };
        let is_general =
            |part: &FormatPart| matches!(part, FormatPart::GeneralNumber | FormatPart::TextPlaceholder);
        if code.is_date_format() {
            self.date(code, value)
        } else if has(code, |part| matches!(part, FormatPart::Scientific { .. })) {
            self.with_own_point(code.format(value, &self.options(true)))
        } else if has(code, is_too_large) || !has(code, |_| true) {
            self.general(value)
        } else if has(code, is_general) && !has(code, FormatPart::is_numeric_part) {
            self.with_own_point(code.format(value, &self.options(true)))
        } else {
            // 2.675 is a little less in binary, and a sheet rounds it up all the same.
            let nudged = if value.fract() == 0.0 { value } else { value * (1.0 + 4.0 * f64::EPSILON) };
            code.format(nudged, &self.options(true))
        }
    }

    fn general(&self, value: f64) -> String {
        self.with_own_point(ssfmt::format_default(value, "General").unwrap_or_default())
    }

    /// For the formats that ssfmt writes with a point in every language.
    fn with_own_point(&self, text: String) -> String {
        if self.language == Language::English { text } else { text.replacen('.', ",", 1) }
    }

    /// LibreOffice counts back from 1900 too, which Excel does not. But the calendar repeats itself in 2,000 years.
    fn date(&self, code: &NumberFormat, days: f64) -> String {
        const DAYS_IN_2000_YEARS: f64 = 730_485.0;
        let later = days + DAYS_IN_2000_YEARS;
        let text = match ssfmt::date_serial::serial_to_date(
            later.clamp(0.0, DAYS_IN_2000_YEARS),
            DateSystem::Date1900,
        ) {
            Some((year @ 2001.., ..)) if days < 0.0 => code
                .format(later, &self.options(false))
                .replace(&year.to_string(), &(year - 2000).to_string()),
            _ => code.format(days, &self.options(false)),
        };
        if text.is_empty() { days.to_string() } else { text }
    }

    /// The points and commas of a date's code are its own.
    fn options(&self, is_number: bool) -> FormatOptions {
        let mut locale = Locale::en_us();
        if let Some((_, months, days)) = NAMES.iter().find(|(language, ..)| *language == self.language) {
            let short = |name: &'static str| name.char_indices().nth(3).map_or(name, |(end, _)| &name[..end]);
            locale.month_names_full.iter_mut().zip(months.split(' ')).for_each(|(name, own)| *name = own);
            locale.day_names_full.iter_mut().zip(days.split(' ')).for_each(|(name, own)| *name = own);
            locale.month_names_short = locale.month_names_full.map(short);
            locale.day_names_short = locale.day_names_full.map(short);
            if is_number {
                locale.decimal_separator = ',';
                locale.thousands_separator = if self.language == Language::French { ' ' } else { '.' };
            }
        }
        let date_system = if self.counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        FormatOptions { date_system, locale }
    }
}

fn has(code: &NumberFormat, is_wanted: impl Fn(&FormatPart) -> bool) -> bool {
    code.sections().iter().flat_map(|section| &section.parts).any(is_wanted)
}

/// `1969-07-20T00:00:00Z` without what only a program needs.
pub(super) fn iso_moment(text: &str) -> String {
    text.trim_end_matches('Z').trim_end_matches("T00:00:00").replace('T', " ")
}
