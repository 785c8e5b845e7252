use super::{FORMAT_VERSION, Key, Rules};

impl Rules {
    /// Every key as TOML, each under a comment that gives its meaning and range.
    pub fn to_commented_toml(&self) -> String {
        let header = "# Chainfall rules. A file may give only the keys that differ from `classic`.\n";
        header.to_owned()
            + &self.write(|key| {
                let about: String = key.about.lines().map(|line| format!("# {}\n", line.trim())).collect();
                format!("\n{about}# Takes {}.\n", key.allowed)
            })
    }

    /// Every key as bare TOML, for replays and peers.
    pub fn to_toml(&self) -> String {
        self.write(|_| String::new())
    }

    fn write(&self, comment: impl Fn(&Key) -> String) -> String {
        let entries: Vec<_> = self.entries().collect();
        let mut sections = vec![""];
        for (key, _) in &entries {
            if !sections.contains(&key.split().0) {
                sections.push(key.split().0);
            }
        }
        let mut text = format!("version = {FORMAT_VERSION}\n");
        for section in sections {
            if !section.is_empty() {
                text += &format!("\n[{section}]\n");
            }
            for (key, value) in entries.iter().filter(|(key, _)| key.split().0 == section) {
                text += &format!("{}{} = {value}\n", comment(key), key.split().1);
            }
        }
        text
    }
}
