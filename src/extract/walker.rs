//! Peels an input layer by layer until only files are left.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::blocks::{Blocks, drain};
use super::decode::decompress;
use super::links::{Aliases, Links};
use super::names::{self, Name};
use super::sniff::Format;
use super::split::{self, Parts};
use super::{Body, Damage, Entry, Error, Fault, Interest, Meter, Visitor};

/// Visits every file of `inputs[index]`, where `-` is standard input. The other inputs are needed because a shell
/// pattern names every part of a split archive, which is then read once.
pub(crate) fn walk(
    inputs: &[PathBuf],
    index: usize,
    meter: &Meter<'_>,
    visitor: &mut dyn Visitor,
) -> Result<Vec<Damage>, Error> {
    let input = split::start_of(&inputs[index]);
    let mut walker =
        Walker { meter, visitor, damage: Vec::new(), links: Links::default(), second_pass: None };
    if !inputs[..index].iter().any(|earlier| split::start_of(earlier) == input) {
        walker.input(&input)?;
    }
    meter.check()?;
    Ok(walker.damage)
}

pub(super) struct Walker<'a> {
    pub meter: &'a Meter<'a>,
    pub visitor: &'a mut dyn Visitor,
    damage: Vec<Damage>,
    links: Links,
    second_pass: Option<Aliases>,
}

/// Where a stream stands among the layers of an input.
#[derive(Clone, Copy)]
pub(super) struct Layer<'a> {
    pub path: &'a str,
    depth: usize,
    alone: bool,
    decompressed: bool,
}

impl<'a> Layer<'a> {
    pub(super) fn file(path: &'a str) -> Self {
        Self { path, depth: 0, alone: false, decompressed: false }
    }

    /// What the paths of an archive's files start with.
    pub(super) fn folder(self) -> &'a str {
        if self.alone { "" } else { self.path }
    }

    fn member<'m>(self, path: &'m str) -> Layer<'m> {
        Layer { depth: self.depth + 1, ..Layer::file(path) }
    }
}

impl Walker<'_> {
    pub(super) fn report(&mut self, file: &str, fault: Fault) {
        if self.second_pass.is_none() {
            self.damage.push(Damage { file: file.to_owned(), fault });
        }
    }

    fn input(&mut self, path: &Path) -> Result<(), Error> {
        let unreadable = |cause: io::Error| match cause.kind() {
            ErrorKind::NotFound => Error::Missing(path.to_owned()),
            _ => Error::Unreadable { path: path.to_owned(), cause },
        };
        if path == Path::new("-") {
            let stdin = io::stdin().lock();
            return if stdin.is_terminal() {
                Err(Error::Terminal)
            } else {
                self.pipe("standard input", stdin)
            };
        }
        let metadata = path.metadata().map_err(unreadable)?;
        if metadata.is_dir() {
            path.read_dir().map_err(unreadable)?;
            return self.folder(path);
        }
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
        let file = std::fs::File::open(path).map_err(unreadable)?;
        if !metadata.is_file() {
            return self.pipe(&name, file);
        }
        let parts = Parts::starting_at(path);
        self.meter.expect(parts.size());
        self.on_disk(Layer { alone: true, ..Layer::file(&name) }, &parts)
    }

    fn pipe(&mut self, name: &str, reader: impl Read) -> Result<(), Error> {
        let meter = self.meter;
        self.peel(
            Layer { alone: true, ..Layer::file(name) },
            Box::new(Blocks::new(meter.input(reader))),
        )?;
        for (link, _) in std::mem::take(&mut self.links).into_aliases().into_remaining() {
            self.report(&link, Fault::LinkInPipe);
        }
        Ok(())
    }

    /// A file on disk that may be an archive, with the parts that follow it.
    pub(super) fn on_disk(&mut self, layer: Layer<'_>, parts: &Parts) -> Result<(), Error> {
        let earlier = self.damage.len();
        self.pass(layer, parts)?;
        for damage in self.damage[earlier..].iter_mut().filter(|damage| damage.file == layer.path) {
            if let (Fault::Cut { files }, Some(part)) = (&damage.fault, &parts.next) {
                damage.fault = Fault::MissingPart { part: part.clone(), files: *files };
            }
        }

        let aliases = std::mem::take(&mut self.links).into_aliases();
        if !aliases.is_empty() {
            self.meter.expect(parts.size());
            self.second_pass = Some(aliases);
            self.pass(layer, parts)?;
            for (link, target) in
                self.second_pass.take().into_iter().flat_map(Aliases::into_remaining)
            {
                self.report(&link, Fault::BrokenLink(target));
            }
        }
        Ok(())
    }

    fn pass(&mut self, layer: Layer<'_>, parts: &Parts) -> Result<(), Error> {
        let meter = self.meter;
        let opened = match parts.paths.as_slice() {
            [path]
                if path.extension().is_some_and(|end| end == "zip")
                    && path.with_extension("z01").exists() =>
            {
                self.report(layer.path, Fault::Foreign("spanned zip"));
                return Ok(());
            }
            // A zip's index is at its end, so one that is on disk already is read in place.
            [path] if split::format_of(path) == Some(Format::Zip) => {
                std::fs::File::open(path).map(|file| self.zip(layer, file, true))
            }
            _ => parts
                .open()
                .map(|joined| self.peel(layer, Box::new(Blocks::new(meter.input(joined))))),
        };
        opened.unwrap_or_else(|error| {
            self.report(layer.path, Fault::Unreadable(error.to_string()));
            Ok(())
        })
    }

    fn peel(&mut self, layer: Layer<'_>, mut reader: Box<dyn BufRead + '_>) -> Result<(), Error> {
        let meter = self.meter;
        let format = match reader.fill_buf() {
            Ok(head) => Format::of(head),
            Err(error) => return self.fail(layer, &error, 0),
        };
        let expected = layer.alone || names::promises_archive(layer.path);
        let fault = match format {
            _ if format.is_packaging() && layer.depth >= meter.limits().nesting => {
                Fault::TooDeep(meter.limits().nesting)
            }
            Format::Compressed(compression) => {
                let inner = Layer { depth: layer.depth + 1, decompressed: true, ..layer };
                return match decompress(compression, reader, meter) {
                    Ok(reader) => self.peel(inner, reader),
                    Err(error) => self.fail(layer, &error, 0),
                };
            }
            Format::Tar => return self.tar(layer, &mut reader),
            Format::Zip => {
                let (file, _cut) = spool(&mut reader)?;
                return self.zip(layer, file, false);
            }
            Format::Foreign(name) => Fault::Foreign(name),
            Format::Empty if expected => Fault::Empty,
            Format::WebPage if expected => Fault::WebPage,
            Format::Binary if expected => Fault::Unrecognised,
            _ => return self.plain(layer, &mut reader),
        };
        self.report(layer.path, fault);
        Ok(())
    }

    fn plain(&mut self, layer: Layer<'_>, reader: &mut dyn Read) -> Result<(), Error> {
        if layer.alone && self.visitor.interest(layer.path) == Interest::None {
            return Ok(());
        }
        self.deliver(layer, Body::Stream { reader: &mut *reader, size: None })?;
        // Only here is no archive around to notice that the stream broke.
        match (layer.decompressed || layer.depth == 0).then(|| drain(reader)) {
            Some(Err(error)) => self
                .meter
                .check()
                .map(|()| self.report(layer.path, Fault::Unreadable(error.to_string()))),
            _ => Ok(()),
        }
    }

    pub(super) fn deliver<'e>(&mut self, layer: Layer<'e>, body: Body<'e>) -> Result<(), Error> {
        let entry =
            Entry { path: layer.path, body, decompressed: layer.decompressed, alone: layer.alone };
        self.visitor.visit(entry).map_err(Error::Visitor)?;
        self.meter.check()
    }

    /// Records that an archive broke off, unless it was the limit on expansion that broke it.
    pub(super) fn fail(
        &mut self,
        layer: Layer<'_>,
        error: &io::Error,
        files: u64,
    ) -> Result<(), Error> {
        self.meter.check()?;
        self.report(layer.path, Fault::of(error, files));
        Ok(())
    }

    /// A file in an archive.
    pub(super) fn member(
        &mut self,
        archive: Layer<'_>,
        name: &Name,
        reader: &mut dyn Read,
        size: Option<u64>,
    ) -> Result<(), Error> {
        let layer = archive.member(&name.path);
        let interest = match &mut self.second_pass {
            None => self.interest(archive, name),
            Some(aliases) => match aliases.take(&name.path) {
                Some(links) => return self.copies(archive, &links, reader),
                None if aliases.lead_into(&name.path) => Interest::Unwrapped,
                None => Interest::None,
            },
        };
        self.offer(layer, interest, reader, size)
    }

    pub(super) fn link(&mut self, archive: Layer<'_>, name: Name, target: Result<String, Fault>) {
        if self.second_pass.is_some() {
            return;
        }
        match (self.interest(archive, &name), target) {
            (interest, Ok(target)) => self.links.add(name.path, target, interest),
            (Interest::None, Err(_)) => {}
            (_, Err(fault)) => self.report(&name.path, fault),
        }
    }

    fn interest(&mut self, archive: Layer<'_>, name: &Name) -> Interest {
        if name.path == archive.folder() || names::is_litter(&name.path) {
            return Interest::None;
        }
        match self.visitor.interest(&name.path) {
            // `tar -P` gives a genuine bundle absolute names. Its files are known by their paths, and others are not.
            Interest::Unwrapped if name.escaped => {
                self.report(&name.path, Fault::Escapes);
                Interest::None
            }
            interest => interest,
        }
    }

    fn offer(
        &mut self,
        layer: Layer<'_>,
        interest: Interest,
        reader: &mut dyn Read,
        size: Option<u64>,
    ) -> Result<(), Error> {
        match interest {
            Interest::None => Ok(()),
            Interest::Contents => self.deliver(layer, Body::Stream { reader, size }),
            Interest::Unwrapped => self.peel(layer, Box::new(Blocks::sized(reader, size))),
        }
    }

    /// Delivers one file's content under the name of each link to it.
    fn copies(
        &mut self,
        archive: Layer<'_>,
        links: &[(String, Interest)],
        reader: &mut dyn Read,
    ) -> Result<(), Error> {
        let (mut file, size) = spool(&mut Blocks::new(reader))?;
        // A link is delivered like any file, even if that is an archive in its turn.
        let aliases = self.second_pass.take();
        for (link, interest) in links {
            self.meter.produce(size)?;
            file.rewind().map_err(Error::Temporary)?;
            self.offer(archive.member(link), *interest, &mut file, Some(size))?;
        }
        self.second_pass = aliases;
        Ok(())
    }
}

/// Copies as much as can be read to a temporary file that has no name, so that not even a kill leaves it behind.
fn spool(reader: &mut dyn BufRead) -> Result<(std::fs::File, u64), Error> {
    let mut file = tempfile::tempfile().map_err(Error::Temporary)?;
    let mut size = 0;
    while let Ok(block @ [_, ..]) = reader.fill_buf() {
        let count = block.len();
        file.write_all(block).map_err(Error::Temporary)?;
        reader.consume(count);
        size += count as u64;
    }
    Ok((file, size))
}
