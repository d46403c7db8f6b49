# Copies files into a folder, for xgettext to read there: perl mark.pl FOLDER FILE...
# The copies have N_() around the messages that it would miss: both sides of a ?: in a call that
# translates, of which it takes only the first, and the name of a level.
use strict;
use warnings;

my $folder = shift;
my $string = qr/"(?:\\.|[^"\\])*"/;
my $call = qr/\b(?:tr|translate|TR_FORMAT|PROMPT)(\((?:$string|[^"()]|(?-1))*+\))/;

sub mark_branches {
    my ($text) = @_;
    $text =~ s/([?:]\s*)((?:$string\s*)+)|($string)/$3 \/\/ "$1N_($2)"/ge;
    return $text;
}

local $/;
for my $path (@ARGV) {
    open my $in, '<', $path or die "$path: $!\n";
    my $text = <$in>;
    if ($path =~ /\.level$/) {
        $text = $text =~ /^name = (.+)$/m ? qq{N_("$1")\n} : '';
    } else {
        $text =~ s/$call/mark_branches($&)/ge;
    }
    open my $out, '>', "$folder/$path" or die "$folder/$path: $!\n";
    print $out $text;
    close $out or die "$folder/$path: $!\n";
}
