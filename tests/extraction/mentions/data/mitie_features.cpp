// Writes mitie_features.dat, the tiny word feature extractor from which test_names.py trains a MITIE model.
// With M as MITIE's source folder: g++ -I$M/dlib -I$M/mitielib/include -DDLIB_NO_GUI_SUPPORT mitie_features.cpp && ./a.out
#include <mitie/total_word_feature_extractor.h>

int main() {
    mitie::approximate_substring_set substrings;
    substrings.add_substring("a");
    dlib::matrix<float> projection = dlib::ones_matrix<float>(substrings.max_substring_id() + 1, 1);
    std::map<std::string, dlib::matrix<float, 0, 1>> vectors;
    vectors["a"] = dlib::ones_matrix<float>(2, 1);
    mitie::total_word_feature_extractor extractor(vectors, {substrings, projection});
    dlib::serialize("mitie_features.dat") << "mitie::total_word_feature_extractor" << extractor;
}
