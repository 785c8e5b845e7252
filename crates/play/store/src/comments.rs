//! Carrying a player's comments over from the file on disk to the text that replaces it.

use toml_edit::{Decor, DocumentMut, Item, RawString, Table};

/// `fresh`, with each comment of `former` beside the key or section that it was beside.
pub(crate) fn carry_over(former: &str, fresh: String) -> String {
    let (Ok(former), Ok(mut document)) = (former.parse::<DocumentMut>(), fresh.parse::<DocumentMut>()) else {
        return fresh;
    };
    copy_table(&former, &mut document);
    if let Some(comment) = comment(Some(former.trailing())) {
        document.set_trailing(format!("{}\n", comment.trim_end()));
    }
    document.to_string()
}

fn copy_table(former: &Table, fresh: &mut Table) {
    copy_decor(former.decor(), fresh.decor_mut());
    for (mut key, item) in fresh.iter_mut() {
        let Some((former_key, former_item)) = former.get_key_value(key.get()) else { continue };
        match (former_item, item) {
            (Item::Table(former), Item::Table(fresh)) => copy_table(former, fresh),
            (Item::Value(former), Item::Value(fresh)) => {
                copy_decor(former_key.leaf_decor(), key.leaf_decor_mut());
                copy_decor(former.decor(), fresh.decor_mut());
            }
            _ => {}
        }
    }
}

fn copy_decor(former: &Decor, fresh: &mut Decor) {
    if let Some(above) = comment(former.prefix()) {
        fresh.set_prefix(format!("\n{}", above.trim_start()));
    }
    if let Some(beside) = comment(former.suffix()) {
        fresh.set_suffix(beside);
    }
}

fn comment(text: Option<&RawString>) -> Option<&str> {
    text?.as_str().filter(|text| text.contains('#'))
}
