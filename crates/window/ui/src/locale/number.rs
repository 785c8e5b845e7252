//! Fluent's `NUMBER()`. The crate's own refuses text, and acts on only one of the options.

use fluent_bundle::{FluentArgs, FluentValue, types::FluentNumber};

/// Fluent panics on choosing a plural for many more digits than this.
const MOST_DIGITS: usize = 9;
const LARGEST: f64 = 1e18;

/// Text that is no plain number, such as a score with its commas, is shown as it is.
pub(super) fn number<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let mut number = match values.first() {
        Some(FluentValue::Number(number)) => number.clone(),
        Some(FluentValue::String(text)) => match text.parse::<FluentNumber>() {
            Ok(number) if number.value.abs() < LARGEST => number,
            _ => return FluentValue::String(text.clone()),
        },
        _ => return FluentValue::Error,
    };
    let given = &mut number.options;
    given.merge(options);
    let most = given.maximum_fraction_digits.map_or(MOST_DIGITS, |most| most.min(MOST_DIGITS));
    given.minimum_fraction_digits =
        given.minimum_fraction_digits.map(|least| least.min(most)).filter(|&least| least > 0);
    number.value = format!("{:.most$}", number.value).parse().unwrap_or(number.value);
    number.into()
}

/// Pads a number that asked for `minimumIntegerDigits`. All else is left to Fluent.
pub(super) fn pad<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let least = number.options.minimum_integer_digits?.min(MOST_DIGITS);
    let text = number.as_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let zeros = least.saturating_sub(digits.find('.').unwrap_or(digits.len()));
    Some(format!("{sign}{}{digits}", "0".repeat(zeros)))
}

#[cfg(test)]
mod tests {
    use crate::{Argument, Locale, Phrase};

    fn said(message: &str, value: impl Into<Argument>) -> String {
        let mut locale = Locale::default();
        locale.add("en-GB", &format!("it = {message}")).unwrap();
        locale.choose(["en-GB".to_owned()]);
        locale.say(&Phrase::new("it").arg("n", value))
    }

    #[test]
    fn a_pack_may_format_numbers() {
        assert_eq!(said("{ NUMBER($n) } wins", 1234), "1234 wins");
        assert_eq!(said("{ NUMBER($n, minimumFractionDigits: 2) }", 3), "3.00");
        assert_eq!(said("{ NUMBER($n, minimumFractionDigits: 0) }", 3), "3");
        assert_eq!(said("{ NUMBER($n, maximumFractionDigits: 1) }", "2.68"), "2.7");
        assert_eq!(said("{ NUMBER($n, minimumIntegerDigits: 3) }", -7), "-007");
        assert_eq!(said("{ NUMBER($n) }", "1,234"), "1,234");
    }

    #[test]
    fn a_pack_may_choose_by_a_number() {
        let place = "{ NUMBER($n, type: \"ordinal\") ->\n [two] { $n }nd\n *[other] { $n }th\n}";
        assert_eq!([22, 12].map(|number| said(place, number)), ["22nd", "12th"]);
        let files = "{ NUMBER($n) ->\n [one] file\n *[other] files\n}";
        assert_eq!(["1", "2", "inf"].map(|text| said(files, text)), ["file", "files", "files"]);
        let absurd = "{ NUMBER($n, minimumFractionDigits: 99999999999) ->\n [one] a\n *[other] b\n}";
        assert_eq!(said(absurd, "1.5"), "b");
    }
}
