//! The folder in which inputs are generated and the other programs are built. It lies in Cargo's
//! target folder, so a second run builds little.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use crate::race::Job;

pub struct Desk(PathBuf);

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Desk {
    pub fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("side_by_side");
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn job(&self, program: impl AsRef<OsStr>, arguments: &str) -> Job {
        let arguments = arguments.split_whitespace().map(OsString::from);
        let words = [program.as_ref().into()].into_iter().chain(arguments).collect();
        Job { words, folder: self.0.clone(), input: None }
    }

    pub fn tiltgraph(&self, arguments: &str) -> Job {
        self.job(env!("CARGO_BIN_EXE_tiltgraph"), arguments)
    }

    /// One of the baselines in C++.
    pub fn compiled(&self, name: &str, options: &str) -> Job {
        let source = in_repository(&format!("benches/peers/{name}.cpp"));
        self.job("g++", &format!("{options} -o {name}")).with(source).output();
        self.job(self.path(name), "")
    }

    pub fn stateright(&self) -> Job {
        let package = in_repository("benches/peers/stateright");
        self.job(self.built(&package, "stateright", "--examples").join("examples/count"), "")
    }

    /// Builds a package into the folder `target`, and returns where its programs lie.
    fn built(&self, package: &Path, target: &str, options: &str) -> PathBuf {
        let arguments = format!("build --release --locked --target-dir {target} {options}");
        let cargo = self.job(env!("CARGO"), &arguments);
        cargo.with("--manifest-path").with(package.join("Cargo.toml")).output();
        self.path(target).join("release")
    }
}
