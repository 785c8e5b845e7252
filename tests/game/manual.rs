//! The links of the README and the manual.
#![expect(clippy::disallowed_methods, reason = "tests use the real machine")]

use std::{
    fs,
    path::{Path, PathBuf},
};

fn pages_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pages = paths.flat_map(|path| if path.is_dir() { pages_under(&path) } else { vec![path] });
    pages.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// As GitHub makes them from headings.
fn anchors(text: &str) -> Vec<String> {
    let is_kept = |letter: char| letter.is_alphanumeric() || " -_".contains(letter);
    let headings = text.lines().filter(|line| line.starts_with('#')).filter_map(|line| line.split_once(' '));
    headings
        .map(|(_, title)| title.to_lowercase().matches(is_kept).collect::<String>().replace(' ', "-"))
        .collect()
}

#[test]
fn every_link_leads_somewhere_and_the_readme_lists_every_page() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (readme, pages) = (root.join("README.md"), pages_under(&root.join("docs")));
    let mut faults = Vec::new();
    for page in pages.iter().chain([&readme]) {
        // Every second part is code.
        let text: String = fs::read_to_string(page).unwrap().split('`').step_by(2).collect();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.to_owned());
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                faults.push(format!("{} has a broken link to {link}", page.display()));
            }
        }
    }
    let readme = fs::read_to_string(readme).unwrap();
    let names =
        pages.iter().map(|page| page.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"));
    faults.extend(names.filter(|name| !readme.contains(name)).map(|name| format!("{name} is not listed")));
    assert!(faults.is_empty() && pages.len() > 20, "{faults:#?}");
}
